// Worlds that come from outside: in a file, or in a link.
import { cellCount, InputError, type World } from '#model';
import { useProject } from '../../project/store.ts';
import { MOST_CELLS } from '../../world/settings/limits.ts';
import { bytesOfWorldText } from '../../world/settings/world-text.ts';
import { editor } from './editor.ts';

/** Room for the largest world that the app draws, indented. */
export const MOST_BYTES = 32 * MOST_CELLS;

const tooLarge = (name: string): InputError =>
  new InputError(`${name}: the app draws at most ${MOST_CELLS.toLocaleString('en')} cells.`);

async function readWorld(bytes: Uint8Array, name: string): Promise<World> {
  const world = await editor.remote.readWorld(bytes, name);
  if (world.origin) throw new InputError(`${name} is a window of an endless world, which cannot be edited.`);
  if (cellCount(world.size) > MOST_CELLS) throw tooLarge(name);
  return world;
}

export async function readWorldFile(file: File): Promise<World> {
  if (useProject.getState().opening === 0) throw new InputError(`${file.name} is a world. Open its kit first.`);
  if (file.size > MOST_BYTES) throw tooLarge(file.name);
  return readWorld(new Uint8Array(await file.arrayBuffer()), file.name);
}

export const readLinkedWorld = async (text: string): Promise<World> =>
  readWorld(await bytesOfWorldText(text), 'The world in this link');
