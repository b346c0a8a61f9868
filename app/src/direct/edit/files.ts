import { cellCount, InputError, type World } from '#model';
import { showView } from '../../project/navigation.ts';
import { useProject } from '../../project/store.ts';
import { download } from '../../ui/index.ts';
import { MOST_CELLS } from '../../world/settings/limits.ts';
import { useDirecting } from '../entry.ts';
import { openWorld } from './edited.ts';
import { editor } from './editor.ts';

/** Room for the largest world that the app draws, indented. */
const MOST_BYTES = 32 * MOST_CELLS;

export const saveWorld = (world: World): void =>
  download(`${useProject.getState().name}-${world.seed}.world.json`, JSON.stringify(world));

/** Goes by the format's name alone, so that a broken world is not taken for a kit. Zeros are those of UTF-16. */
export const isWorldFile = async (file: File): Promise<boolean> =>
  /"format"\s*:\s*"mortise-world"/.test((await file.slice(0, MOST_BYTES).text()).replaceAll('\0', ''));

async function readWorldFile(file: File): Promise<World> {
  const tooLarge = new InputError(`${file.name}: the app draws at most ${MOST_CELLS.toLocaleString('en')} cells.`);
  if (useProject.getState().opening === 0) throw new InputError(`${file.name} is a world. Open its kit first.`);
  if (file.size > MOST_BYTES) throw tooLarge;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const world = await editor.remote.readWorld(bytes, file.name);
  if (world.origin) throw new InputError(`${file.name} is a window of an endless world, which cannot be edited.`);
  if (cellCount(world.size) > MOST_CELLS) throw tooLarge;
  return world;
}

/** Shows a saved world of the open kit, ready for editing. If it cannot be, the world on show stays. */
export async function openWorldFile(file: File): Promise<void> {
  await openWorld(await readWorldFile(file));
  useDirecting.setState({ panel: 'edit' });
  showView('generate');
}
