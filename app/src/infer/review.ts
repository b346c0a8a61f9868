import type { InferOptions } from '#baker';

/** The user's say in what is proposed. It outlasts changes to the kit, and the page. */
export interface Review extends Pick<InferOptions, 'as' | 'theme' | 'roles' | 'upright'> {
  strictness: number;
  /** Whether to replace the sockets that are set, if the user has said. */
  fresh?: boolean;
  /** By the name of a shape, that of the typical shape of the socket which it belongs to. */
  verdicts: Record<string, string>;
}
