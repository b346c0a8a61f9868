import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import type { Vec3, World } from '#model';
import { guardLeaving, newId, storageFault } from '../../project/storage.ts';
import { dismissTopic, toast } from '../../ui/index.ts';

/** What a list says of an edited world that is kept in this browser. The world itself lies under another key. */
export interface Kept {
  id: string;
  kit: string;
  size: Vec3;
  seed: number;
  savedAt: number;
}

const database: UseStore = createStore('mortise-worlds', 'worlds');

const worldKey = (id: string): [string] => [id];

/** By id, when the version that this tab knows was saved. */
const known = new Map<string, number>();

/** By id, the worlds that could not be stored, and that only this tab holds. */
const unstored = new Map<string, [Kept, World]>();

guardLeaving(() => unstored.size > 0);

const topic = 'worlds';

/** Keeps a world under `wanted` or, if another tab has changed that one meanwhile, beside it. Gives the id it went under. */
export async function keepWorld(wanted: string, kit: string, world: World): Promise<string> {
  const kept: Kept = { id: wanted, kit, size: world.size, seed: world.seed, savedAt: Date.now() };
  try {
    const present = await get<Kept>(wanted, database);
    const id = present && present.savedAt !== known.get(wanted) ? newId() : wanted;
    await setMany(
      [
        [id, { ...kept, id }],
        [worldKey(id), world],
      ],
      database,
    );
    known.set(id, kept.savedAt);
    unstored.delete(wanted);
    if (unstored.size === 0) dismissTopic(topic);
    return id;
  } catch (error) {
    unstored.set(wanted, [kept, world]);
    const advice = 'It stays in this tab, where Worlds saves it as a file.';
    toast(`Could not save the world in this browser: ${storageFault(error)} ${advice}`, { tone: 'error', topic });
    return wanted;
  }
}

export async function keptWorld(id: string): Promise<World | undefined> {
  if (unstored.has(id)) return unstored.get(id)?.[1];
  const [kept, world] = (await getMany([id, worldKey(id)], database)) as [Kept?, World?];
  if (kept) known.set(id, kept.savedAt);
  return world;
}

async function listStored(): Promise<(Kept | undefined)[]> {
  const ids = (await keys(database)).filter((key) => typeof key === 'string' && !unstored.has(key));
  return getMany(ids, database);
}

/** The newest first. Where storage is forbidden, there are only this tab's. */
export async function listWorlds(kit: string): Promise<Kept[]> {
  const all = [...(await listStored().catch(() => [])), ...[...unstored.values()].map(([kept]) => kept)];
  return all.flatMap((kept) => (kept?.kit === kit ? kept : [])).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteWorld(id: string): Promise<void> {
  unstored.delete(id);
  if (known.has(id)) await delMany([id, worldKey(id)], database);
}
