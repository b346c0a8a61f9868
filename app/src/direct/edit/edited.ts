// The edited world: its history, its place in the address, and what becomes of it when the settings move on.

import { create } from 'zustand';
import { InputError, tilesOf, type World } from '#model';
import { tableHash } from '#solver3d';
import { newId } from '../../project/storage.ts';
import { useProject } from '../../project/store.ts';
import { dismissTopic, messageOf, reportError, toast } from '../../ui/index.ts';
import { useRun } from '../../world/run/store.ts';
import { currentRecipe, useSettings } from '../../world/settings/store.ts';
import { settingsFor, signature } from '../recipe/current.ts';
import { keepWorld, keptWorld } from './shelf.ts';

interface Edited {
  /** The world is on show while the settings name this id. */
  id?: string;
  world?: World;
  past: World[];
  future: World[];
}

/** The history holds no more cells than this, so that large worlds do not fill memory. */
const MOST_REMEMBERED_CELLS = 2 ** 24;
const LEFT = 'edited world left';

let editedKit: string | undefined;

export const useEdited = create<Edited>(() => ({ past: [], future: [] }));

const recipeIn = ({ recipe, size, seed }: World): World['recipe'] & object => ({ ...recipe, size, seed });

/** The edited world and its history if it is on show; else the generated one, if there is one, with none. */
export function onShow(): Edited {
  const { world: id } = useSettings.getState();
  const { ending } = useRun.getState();
  if (id !== undefined && id === useEdited.getState().id) return useEdited.getState();
  return { world: id === undefined && ending?.status === 'solved' ? ending.world : undefined, past: [], future: [] };
}

/** The settings follow the world, so that its pins hold for the next seed too. */
function show(edited: Required<Edited>): void {
  const settings = settingsFor(recipeIn(edited.world));
  useEdited.setState(edited);
  editedKit = useProject.getState().name;
  useSettings.setState({ ...settings, world: edited.id, endless: false });
  dismissTopic(LEFT);
}

/** Keeps a world before it is shown, so that whatever is seen survives a reload. */
export async function keepAndShow({ id = newId(), ...edited }: Edited & { world: World }): Promise<void> {
  show({ ...edited, id: await keepWorld(id, useProject.getState().name, edited.world) });
}

/** Makes this world the next in the history of the one on show. */
export function advance(world: World): Promise<void> {
  const { id, world: before, past } = onShow();
  const most = Math.ceil(MOST_REMEMBERED_CELLS / world.cells.length);
  return keepAndShow({ id, world, past: past.concat(before ?? []).slice(-most), future: [] });
}

export async function travel(from: 'past' | 'future', to: 'past' | 'future'): Promise<void> {
  const edited = onShow();
  const world = edited[from].at(-1);
  if (world)
    await keepAndShow({ ...edited, world, [from]: edited[from].slice(0, -1), [to]: [...edited[to], edited.world] });
}

/** Throws if the open kit cannot show a world, and warns if the world was made with another version of it. */
export function checkKit(world: World): void {
  const { table, name } = useProject.getState();
  try {
    tilesOf(table, world.palette);
  } catch (error) {
    throw new InputError(`This world does not suit the kit "${name}". ${messageOf(error)}`);
  }
  if (world.tableHash !== undefined && world.tableHash !== tableHash(table))
    toast('The kit has changed since this world was made, so some pieces may no longer fit.', { tone: 'warning' });
}

/** Shows a world that is kept in this browser. The one last edited comes back with its history. */
export async function reopen(id: string): Promise<void> {
  const last = useEdited.getState();
  const { world, past, future } = last.id === id ? last : { world: await keptWorld(id), past: [], future: [] };
  if (!world) throw new InputError('This link names an edited world that is not kept in this browser.');
  checkKit(world);
  show({ id, world, past, future });
}

useSettings.subscribe((settings, before) => {
  const { id, world } = useEdited.getState();
  if (id === undefined || !world || before.world !== id) return;
  const goBack = { label: 'Go back to it', run: () => reopen(id).catch(reportError) };
  if (settings.world === undefined)
    toast(`Your edited ${editedKit} world is kept, under Worlds in the Edit panel.`, {
      topic: LEFT,
      action: editedKit === useProject.getState().name ? goBack : undefined,
    });
  else if (signature(currentRecipe()) !== signature(recipeIn(world))) useSettings.setState({ world: undefined });
});
