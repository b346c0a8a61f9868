// All of this folder that the first load holds. The rest is fetched when it is wanted.
import { create } from 'zustand';

/** Edits that can be taken back and made again. */
export interface History {
  past: unknown[];
  future: unknown[];
  undo(): void;
  redo(): void;
}

interface Directing {
  /** What stands in the place of the settings. */
  panel?: 'edit' | 'recipe';
  showsSeeds: boolean;
  /** While a world is being edited, undo and redo mean its edits and not the kit's. */
  history?: History;
}

export const useDirecting = create<Directing>(() => ({ showsSeeds: false }));

export const togglePanel = (panel: Directing['panel']): void =>
  useDirecting.setState((now) => ({ panel: now.panel === panel ? undefined : panel }));

/** Opens what was chosen if it is one saved world, and says whether it was. */
export async function openIfWorld([file, other]: Iterable<File>): Promise<boolean> {
  if (other || !/\.json$/i.test(file?.name)) return false;
  const { isWorldFile, openWorldFile } = await import('./edit/files.ts');
  if (!(await isWorldFile(file))) return false;
  await openWorldFile(file);
  return true;
}
