import type { WindowResult } from '#endless';
import type { Outcome } from './generation/session.ts';

/** No world could be made. The message is the solver's reason. */
export class NoWorldError extends Error {
  override name = 'NoWorldError';

  constructor(readonly outcome: Exclude<Outcome | WindowResult, { status: 'solved' }>) {
    super(outcome.reason);
  }
}
