import { entryKey, type PaletteEntry, type World } from '#model';

/** What tells one version of a world from the last: all that an edit sends, and all that is saved of it. */
export interface Change {
  cells: number[];
  /** What now stands in each of those cells. */
  entries: PaletteEntry[];
  /** Keys of the world that an edit sets anew. */
  keys: Pick<World, 'recipe' | 'tableHash' | 'marks'>;
}

/** By entry, its index in `known`, to which those that it lacks are added. */
export function indicesIn(known: PaletteEntry[], entries: PaletteEntry[]): number[] {
  const indices = new Map(known.map((entry, index) => [entryKey(entry), index]));
  return entries.map((entry) => {
    const key = entryKey(entry);
    if (!indices.has(key)) indices.set(key, known.push(entry) - 1);
    return indices.get(key) as number;
  });
}

/** The world after some changes. As in a generated one, its palette has only the entries in use. */
export function withChanges(world: World, changes: Change[]): World {
  const entries = [...world.palette];
  const cells = world.cells.slice();
  for (const change of changes)
    indicesIn(entries, change.entries).forEach((index, at) => {
      cells[change.cells[at]] = index;
    });
  const palette: PaletteEntry[] = [];
  const places = entries.map(() => -1);
  for (let cell = 0; cell < cells.length; cell++) {
    if (places[cells[cell]] < 0) places[cells[cell]] = palette.push(entries[cells[cell]]) - 1;
    cells[cell] = places[cells[cell]];
  }
  return { ...world, ...changes.at(-1)?.keys, palette, cells };
}

/** The cells where a world differs from these values, given what value each entry of its palette has. */
export function differingCells({ cells }: World, valueByEntry: number[], values: ArrayLike<number>): number[] {
  const differing: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (valueByEntry[cells[cell]] !== values[cell]) differing.push(cell);
  return differing;
}

/** What leads from one version of a world to another. */
export function changeBetween(before: World, after: World): Change {
  const { palette, recipe, tableHash, marks } = after;
  const cells = differingCells(after, indicesIn([...before.palette], palette), before.cells);
  return { cells, entries: cells.map((cell) => palette[after.cells[cell]]), keys: { recipe, tableHash, marks } };
}
