import { writeKit } from '#baker';
import { fileNameOf, folderOf, locateKit } from '#kit';
import { InputError } from '#model';
import { gather } from './gather.ts';
import { load, withFiles, withKitFile } from './load.ts';
import { sync, useSaving } from './saving.ts';
import { useProject } from './store.ts';

/** Adds models to a kit that is kept in the browser. One with a known file's name takes its place, and keeps its sockets. */
export async function addFiles(chosen: Map<string, File>): Promise<void> {
  const { home, files, kit } = useProject.getState();
  const [paths, { kitFile }, { contents }] = await Promise.all([files.list(), locateKit(files), gather(chosen)]);
  const placeOf = (name: string): string => {
    const namesakes = paths.filter((path) => fileNameOf(path) === name);
    return namesakes.length === 1 ? namesakes[0] : folderOf(kitFile) + name;
  };
  const added = new Map([...contents].map(([name, bytes]) => [placeOf(name), bytes]));
  // A file that would break the kit is refused before it replaces a good one.
  const { missing = [] } = await load(await withKitFile(withFiles(files, added), writeKit(kit)));
  const broken = missing.find(({ model }) => added.has(folderOf(kitFile) + model));
  if (broken) throw new InputError(broken.message);
  home.add?.(added);
  useSaving.setState({ stale: true, saved: undefined });
  await sync();
}
