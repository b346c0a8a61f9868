import { type ProxyMarked, proxy } from 'comlink';
import { ChunkSource } from '../endless/source.ts';
import { type ConstraintMaker, Session } from '../generation/session.ts';

/** What a game adds to the solver's worker. */
export interface ServiceOptions {
  /** Constraints of the game's own, by the names under which a page asks for them. */
  constraints?: Record<string, ConstraintMaker>;
}

/** All that a page can ask of the solver's worker. */
export class Service {
  readonly session: Session & ProxyMarked;
  readonly chunks = proxy(new ChunkSource());

  constructor({ constraints = {} }: ServiceOptions = {}) {
    this.session = proxy(new Session(constraints));
  }
}
