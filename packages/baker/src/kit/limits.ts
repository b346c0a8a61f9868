import { InputError } from '#model';

/** The largest files that are accepted; anything past them is refused before memory is spent on it. */
export const FILE_LIMITS = {
  /** Of one file, and of the data that one model decodes to. */
  fileBytes: 2 ** 29,
  unpackedZipBytes: 2 ** 30,
  files: 50_000,
  nodeDepth: 256,
  /** Pairs of prototypes that may touch, over all three axes. */
  pairs: 2 ** 26,
  exportBytes: 2 ** 31 - 1,
  mergedBytes: 2 ** 30,
  /** Of a GLB that goes on to Draco or to `.gltf`. */
  repackedBytes: 2 ** 28,
  exportNodes: 2_000_000,
};

/** Refuses `what` if it takes more than `limit` bytes. */
export function checkBytes(what: string, bytes: number, limit = FILE_LIMITS.fileBytes): void {
  const megabytes = (count: number): string => `${Math.ceil(count / 2 ** 20).toLocaleString('en')} MB`;
  if (bytes > limit) throw new InputError(`${what} takes ${megabytes(bytes)}; the limit is ${megabytes(limit)}.`);
}
