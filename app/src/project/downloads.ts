import { writeKit } from '#baker';
import { fileNameOf, locateKit } from '#kit';
import { download } from '../ui/index.ts';
import { baker } from './baker.ts';
import { withKitFile } from './load.ts';
import { useProject } from './store.ts';

/** The kit's folder with its kit file as edited. Of a lone model's folder, only what that model needs. */
export async function downloadZip(): Promise<void> {
  const { name, kit, files, entry, used } = useProject.getState();
  const edited = await withKitFile(files, writeKit(kit), entry);
  const paths = entry === undefined ? await edited.list() : [...used, (await locateKit(files, entry)).kitFile];
  const contents = await Promise.all(paths.map(async (path) => [path, await edited.read(path)]));
  const { zipSync } = await import('fflate');
  download(`${name}.zip`, zipSync(Object.fromEntries(contents), { level: 0 }));
}

/** The kit as one GLB, with its sockets in `extras`. */
export async function downloadGlb(): Promise<void> {
  const { name, kit, models } = useProject.getState();
  download(`${name}.glb`, await baker.exportKit(kit, models));
}

/** The kit file alone, which holds every edit and needs nothing from the kit's home. */
export function downloadKitFile(): void {
  const { kit, home } = useProject.getState();
  download(fileNameOf(home.kitFile ?? 'kit.json'), writeKit(kit));
}
