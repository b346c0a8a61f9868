import { create } from 'zustand';
import { reportError, toast } from '../ui/index.ts';
import { isBare } from './bare.ts';
import { showView } from './navigation.ts';
import './baking.ts';
import { bundledHome, DEFAULT_KIT } from './bundled.ts';
import { DRAFT_PREFIX, draftHome, storedHome } from './drafts.ts';
import { FOLDER_ID, folderHome, hasFolder } from './folder.ts';
import { gather } from './gather.ts';
import type { Home } from './home.ts';
import { load } from './load.ts';
import { IN_STEP, isUnsaved, sync, useSaving } from './saving.ts';
import { useProject } from './store.ts';
import { readParam, writeParams } from './url.ts';

/** The latest request to open a kit, until it is done. */
export const useOpening = create<{ request?: symbol }>(() => ({}));

/** The id of files that are not stored yet, and so cannot be opened again. */
const UNSTORED = '';

async function replaceKit(findHome: () => Promise<Home>): Promise<void> {
  const request = Symbol();
  const isLatest = (): boolean => useOpening.getState().request === request;
  useOpening.setState({ request });
  try {
    const home = await findHome();
    const { files, revision } = await home.read();
    const loaded = await load(files, home.entry);
    await sync();
    if (!isLatest()) return;
    const { kit, warnings } = loaded;
    const { id, name, entry } = home;
    const show = (): void => {
      useSaving.setState({ ...IN_STEP, revision, saved: id === UNSTORED ? undefined : kit });
      useProject.setState(({ opening }) => ({
        ...loaded,
        ...{ home, id, name, entry, files, opening: opening + 1 },
        ...{ baked: kit, packed: kit, bakeError: undefined, past: [], future: [] },
      }));
      if (isBare(kit) && (id === UNSTORED || !readParam('view'))) showView('infer');
      if (warnings.length > 0) toast(warnings.join('\n'), { tone: 'warning' });
    };
    const current = useProject.getState();
    if (!isUnsaved() || current.past.length === 0) return show();
    toast(`${current.name} has edits that are not saved.`, {
      tone: 'error',
      action: { label: 'Discard them and open', run: show },
    });
  } catch (error) {
    reportError(error);
  } finally {
    if (isLatest()) useOpening.setState({ request: undefined });
  }
}

/** Opens a bundled kit by its name, a draft or the studio's folder. A failure is shown, and the open kit stays. */
export function openKit(id: string): Promise<void> {
  if (id === FOLDER_ID && hasFolder) return replaceKit(folderHome);
  return replaceKit(() => (id.startsWith(DRAFT_PREFIX) ? storedHome(id) : bundledHome(id)));
}

/** Opens files that were dropped or chosen, by their paths, and keeps them as a draft. */
export const openFiles = (files: Map<string, File>): Promise<void> =>
  replaceKit(async () => {
    const { name, contents } = await gather(files);
    return draftHome(UNSTORED, name, contents);
  });

/** Opens the kit that the address names or, failing that, the default one. */
export async function openFirstKit(): Promise<void> {
  const id = readParam('kit') ?? (hasFolder ? FOLDER_ID : DEFAULT_KIT);
  await openKit(id);
  const isSettled = useProject.getState().opening > 0 || useOpening.getState().request;
  // A broken folder stays on screen to be mended, lest a bundled kit be taken for it.
  if (!isSettled && id !== DEFAULT_KIT && !hasFolder) await openKit(DEFAULT_KIT);
}

useProject.subscribe(({ id, name }, before) => {
  if (id !== before.id) writeParams({ kit: id || undefined });
  if (name !== before.name) document.title = `${name} · Mortise`;
});
