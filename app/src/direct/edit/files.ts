import type { World } from '#model';
import { showView } from '../../project/navigation.ts';
import { useProject } from '../../project/store.ts';
import { download } from '../../ui/index.ts';
import { useDirecting } from '../entry.ts';
import { openWorld } from './edited.ts';
import { MOST_BYTES, readWorldFile } from './read-world.ts';

export const saveWorld = (world: World): void =>
  download(`${useProject.getState().name}-${world.seed}.world.json`, JSON.stringify(world));

/** Goes by the format's name alone, so that a broken world is not taken for a kit. Zeros are those of UTF-16. */
export const isWorldFile = async (file: File): Promise<boolean> =>
  /"format"\s*:\s*"mortise-world"/.test((await file.slice(0, MOST_BYTES).text()).replaceAll('\0', ''));

/** Shows a saved world of the open kit, ready for editing. If it cannot be, the world on show stays. */
export async function openWorldFile(file: File): Promise<void> {
  await openWorld(await readWorldFile(file));
  useDirecting.setState({ panel: 'edit' });
  showView('generate');
}
