import { InputError, LIMITS } from '#model';

/** The largest files that are accepted; anything past them is refused before memory is spent on it. */
export const FILE_LIMITS = {
  /** Of one file, and of the data that one model decodes to. */
  fileBytes: 2 ** 29,
  unpackedZipBytes: 2 ** 30,
  files: 50_000,
  /** In one model, each GPU instance counting as one. */
  nodes: 250_000,
  nodeDepth: 256,
  /** Lists and objects within each other. */
  jsonDepth: 256,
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

/** Refuses a file that has more than `limit` of some `things`. */
export function checkCount(file: string, count: number, things: string, limit: number): void {
  if (count > limit)
    throw new InputError(
      `${file}: it has ${count.toLocaleString('en')} ${things}; the limit is ${limit.toLocaleString('en')}.`,
    );
}

/** Refuses a file that lists more `things` than a kit may have prototypes, before any is read. */
export const checkModuleCount = (file: string, count: number, things: string): void =>
  checkCount(file, count, things, LIMITS.prototypes);
