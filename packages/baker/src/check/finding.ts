import type { Face } from '#model';

/** One thing that is wrong with a kit. An error prevents generating; anything else is a warning. */
export interface Finding {
  severity: 'error' | 'warning';
  /** Such as `unmet-socket`; docs/checking.md lists them all. */
  code: string;
  module?: string;
  /** The module's own, unturned face. */
  face?: Face;
  /** Whole sentences that name the module and face. */
  message: string;
}

/** A module that the kit lacks, and that would have saved sample runs from dead ends. */
export interface Suggestion {
  code: 'missing-piece';
  /** The labels to give it. A face that is left out may have any. */
  sockets: Partial<Record<Face, string>>;
  /** The part of all dead ends that it would have filled, from 0 to 1. */
  share: number;
  message: string;
}

/** What `mortise check --json` prints. */
export interface Report {
  findings: Finding[];
  suggestions: Suggestion[];
}
