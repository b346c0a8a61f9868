import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '#model';
import { loadModels } from '../gltf/models.ts';
import { type Files, filesUnder } from '../kit/files.ts';
import { type Kit, sourcesOf } from '../kit/kit.ts';
import { folderOf } from '../kit/paths.ts';
import type { OpenedKit } from '../kit/read-kit.ts';
import { writeKit } from '../kit/write-kit.ts';
import { readInput } from './disk.ts';
import { inputsOf, type KitLocation } from './open-kit.ts';
import { checkOutput, writeOutput } from './output.ts';
import { say } from './report.ts';

/** Every file that a kit needs, by its path from the kit's folder. */
async function filesNeeded(kit: Kit, files: Files): Promise<Map<string, Uint8Array>> {
  const needed = new Map<string, Uint8Array>();
  const read = async (path: string): Promise<Uint8Array> => {
    const bytes = await files.read(path);
    needed.set(path, bytes);
    return bytes;
  };
  await loadModels(kit, { ...files, read });
  for (const { image } of Object.values(kit.modules).flatMap(sourcesOf)) if (image !== undefined) await read(image);
  return needed;
}

/**
 * Prints a kit, or saves it as `output`. A kit can only use files in its own folder, so saving it in another one copies
 * its models there, though never over a file that differs.
 */
export async function saveKit(kit: Kit, from: KitLocation & OpenedKit, output?: string): Promise<void> {
  if (output === undefined) return void process.stdout.write(writeKit(kit));
  checkOutput(
    output,
    inputsOf(from).filter((path) => !/\.json$/i.test(path)),
  );
  const [home, target] = [folderOf(from.kitFile), dirname(output)];
  if (from.folder === undefined || resolve(from.folder, home) !== resolve(target)) {
    const needed = [...(await filesNeeded(kit, filesUnder(from.files, home)))].map(([path, bytes]) => ({
      path: join(target, path),
      bytes,
    }));
    const rival = needed.find(({ path, bytes }) => existsSync(path) && Buffer.compare(readInput(path), bytes) !== 0);
    if (rival) throw new InputError(`${rival.path} is not the file that the kit uses. Save the kit in another folder.`);
    const missing = needed.filter(({ path }) => !existsSync(path));
    for (const { path, bytes } of missing) {
      mkdirSync(dirname(path), { recursive: true });
      await writeOutput(path, bytes);
    }
    if (missing.length > 0)
      say(`Copied ${missing.length} of the kit's files to ${target}, since a kit uses only its own folder.`);
  }
  await writeOutput(output, writeKit(kit));
}
