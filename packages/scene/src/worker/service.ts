import { proxy } from 'comlink';
import { ChunkSource, type HasChunks } from '../endless/source.ts';
import { type ConstraintMaker, type HasSession, Session } from '../generation/session.ts';

/** What a game adds to the solver's worker. */
export interface ServiceOptions {
  /** Constraints of the game's own, by the names under which a page asks for them. */
  constraints?: Record<string, ConstraintMaker>;
}

/** All that a page can ask of the solver's worker. */
export class Service implements HasSession, HasChunks {
  readonly session: HasSession['session'];
  readonly chunks = proxy(new ChunkSource());

  constructor({ constraints = {} }: ServiceOptions = {}) {
    this.session = proxy(new Session(constraints));
  }
}
