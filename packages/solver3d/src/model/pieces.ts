import { InputError } from './errors.ts';
import type { Vec3 } from './faces.ts';
import { byAxis, cellPlace, isWithin } from './grid.ts';
import { hashPlace, mix } from './random.ts';
import type { Prototype, Table } from './table.ts';
import { posePoint } from './turns.ts';
import type { PaletteEntry, World } from './world.ts';

const ONE: Vec3 = [1, 1, 1];

/** What to draw for one placed module: scale x by -1 if the entry is mirrored, turn, then move to `position`. */
export interface Placement {
  entry: PaletteEntry;
  prototype: Prototype;
  /** The pieces to show, with alternatives and props already chosen. */
  models: string[];
  position: Vec3;
}

const entryKey = ({ module, turn, mirrored, part }: PaletteEntry): string =>
  `${turn} ${+!!mirrored} ${part ?? ''} ${module}`;

/** The entry that shows a prototype in one of its turns. */
export const entryOf = ({ module, mirrored, part }: Prototype, turn: number): PaletteEntry => ({
  module,
  turn,
  ...(mirrored && { mirrored }),
  ...(part && { part }),
});

/** The tile, which is the prototype's index, behind each entry of a palette. */
export function tilesOf(table: Table, palette: PaletteEntry[]): number[] {
  const tiles = new Map(
    table.prototypes.flatMap((prototype, tile) =>
      prototype.turns.map((turn) => [entryKey(entryOf(prototype, turn)), tile] as const),
    ),
  );
  return palette.map((entry) => {
    const tile = tiles.get(entryKey(entry));
    if (tile === undefined)
      throw new InputError(`The world holds "${entry.module}" in turn ${entry.turn}, which this kit lacks.`);
    return tile;
  });
}

function chooseModels({ model, alternatives = [], props = [] }: Prototype, hash: number): string[] {
  const fraction = (purpose: number): number => mix(hash, purpose) / 2 ** 32;
  let left = fraction(0) * alternatives.reduce((sum, { weight }) => sum + weight, 1);
  let main = model;
  for (const alternative of alternatives) {
    if (left >= 0 && left < alternative.weight) main = alternative.model;
    left -= alternative.weight;
  }
  const extras = props.filter(({ chance }, index) => fraction(index + 1) < chance).map((prop) => prop.model);
  return main === undefined ? extras : [main, ...extras];
}

/**
 * Returns a function that says what to draw for a palette entry in a cell; the one source for scenes and exports.
 * Cell `(x, y, z)` spans `(x, y, z)` to `(x + 1, y + 1, z + 1)` times the cell size, plus the world's origin.
 * A multi-cell module is drawn by its first part alone, so windows of an endless world never draw one twice.
 * With `whole`, one that the window's edge cuts is drawn as well, by its first part inside.
 */
export function placer(
  table: Table,
  { size, seed, palette, origin = [0, 0, 0] }: Omit<World, 'format' | 'version' | 'cells'>,
  whole = false,
): (cell: number, entryIndex: number) => Placement | undefined {
  const prototypes = tilesOf(table, palette).map((tile) => table.prototypes[tile]);
  const { cellSize = ONE, pivot = 'bottom' } = table;
  return (cell, entryIndex) => {
    const entry = palette[entryIndex];
    const prototype = prototypes[entryIndex];
    if (prototype.model === undefined && !prototype.alternatives && !prototype.props) return undefined;
    const { size: extent = ONE, part = [0, 0, 0] } = prototype;
    const at = cellPlace(size, cell);
    const placeOf = (point: Vec3): Vec3 => {
      const offset = posePoint(
        byAxis((axis) => point[axis] - part[axis]),
        entry,
      );
      return byAxis((axis) => at[axis] + offset[axis]);
    };
    const isDrawnByEarlierPart = (axis: number): boolean =>
      part[axis] > 0 && (!whole || isWithin(size, placeOf(part.with(axis, part[axis] - 1) as Vec3)));
    if ([0, 1, 2].some(isDrawnByEarlierPart)) return undefined;
    const first = placeOf([0, 0, 0]);
    const centre = placeOf(byAxis((axis) => (extent[axis] - 1) / 2));
    if (pivot === 'bottom') centre[1] -= extent[1] / 2;
    const shift = posePoint(prototype.offset ?? [0, 0, 0], entry);
    return {
      entry,
      prototype,
      models: chooseModels(prototype, hashPlace(seed, ...byAxis((axis) => origin[axis] + first[axis]))),
      position: byAxis((axis) => (origin[axis] + centre[axis] + 0.5) * cellSize[axis] + shift[axis]),
    };
  };
}
