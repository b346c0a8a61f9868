import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import type { Vec3, World } from '#model';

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

export const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** By id, when the version that this tab knows was saved. */
const known = new Map<string, number>();

/** Keeps a world under `id` or, if another tab has changed that one meanwhile, beside it. Gives the id it went under. */
export async function keepWorld(wanted: string, kit: string, world: World): Promise<string> {
  const present = await get<Kept>(wanted, database);
  const id = present && present.savedAt !== known.get(wanted) ? newId() : wanted;
  const kept: Kept = { id, kit, size: world.size, seed: world.seed, savedAt: Date.now() };
  await setMany(
    [
      [id, kept],
      [worldKey(id), world],
    ],
    database,
  );
  known.set(id, kept.savedAt);
  return id;
}

export async function keptWorld(id: string): Promise<World | undefined> {
  const [kept, world] = (await getMany([id, worldKey(id)], database)) as [Kept?, World?];
  if (kept) known.set(id, kept.savedAt);
  return world;
}

/** The newest first. */
export async function listWorlds(kit: string): Promise<Kept[]> {
  const ids = (await keys(database)).filter((key) => typeof key === 'string');
  const all = await getMany<Kept | undefined>(ids, database);
  return all.flatMap((kept) => (kept?.kit === kit ? kept : [])).sort((a, b) => b.savedAt - a.savedAt);
}

export const deleteWorld = (id: string): Promise<void> => delMany([id, worldKey(id)], database);
