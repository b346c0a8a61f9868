import { Logger, type PlatformIO, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';

export const configure = (io: PlatformIO): PlatformIO =>
  io.setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(ALL_EXTENSIONS);

/** Used on data in memory only; it never fetches. */
export const createIO = (): PlatformIO => configure(new WebIO());

export const isKnownExtension = (name: string): boolean =>
  ALL_EXTENSIONS.some((known) => known.EXTENSION_NAME === name);
