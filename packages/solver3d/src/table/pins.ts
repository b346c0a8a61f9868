import { mirrorAxes } from '../constraints/symmetry.ts';
import { InputError } from '../errors.ts';
import { gridOf } from '../grid/grids.ts';
import { byAxis, cellIndex, isWithin, type Vec3 } from '../grid/places.ts';
import { PlanGrid } from '../grid/plan-grid.ts';
import { cellNamed, prototypesByTile, tilesNamed } from '../model/names.ts';
import { type Pin, type SettledRecipe, wrapOf } from '../model/recipe.ts';
import type { Prototype, Table } from '../model/table.ts';
import type { Problem } from '../solver/index.ts';

/** What a pin asks of these prototypes that none of them has. */
function whyNot(named: Prototype[], { turn, mirrored, part }: Omit<Pin, 'at'>): string {
  const handed = named.filter((prototype) => (mirrored ?? !!prototype.mirrored) === !!prototype.mirrored);
  if (handed.length === 0) return 'mirrored: the kit has no mirror image of it';
  const turns = [...new Set(handed.flatMap((prototype) => prototype.turns))].sort((a, b) => a - b);
  if (turn !== undefined && !turns.includes(turn)) return `in turn ${turn}: its turns are ${turns.join(', ')}`;
  return `by its part ${(part ?? [0, 0, 0]).join(', ')}: its size is ${(named[0].size ?? [1, 1, 1]).join('x')}`;
}

/** The tiles that meet a pin. */
export function tilesPinned(table: Table, { module, turn, mirrored, part }: Pin): number[] {
  // A given turn is shown as given, and so is unmirrored unless the pin says otherwise.
  const wanted = mirrored ?? (turn === undefined ? undefined : false);
  const shown = prototypesByTile(table);
  const tiles = tilesNamed(table, module).filter((tile) => {
    const prototype = shown[tile];
    const isPosed =
      (turn === undefined || prototype.turns.includes(turn)) &&
      (wanted ?? !!prototype.mirrored) === !!prototype.mirrored;
    return (
      isPosed && ((!part && module.startsWith('#')) || `${prototype.part ?? [0, 0, 0]}` === `${part ?? [0, 0, 0]}`)
    );
  });
  if (tiles.length > 0) return tiles;
  const named = tilesNamed(table, module).map((tile) => shown[tile]);
  throw new InputError(`"${module}" cannot be pinned ${whyNot(named, { module, turn, mirrored: wanted, part })}.`);
}

/** Where a module's parts stand when one of them stands at a place. On a plan, it is every place that they might. */
function placesOfParts(table: Table, prototype: Prototype, at: Vec3): Vec3[] {
  const { module, turns, mirrored, part = [0, 0, 0], size: [width, height, depth] = [1, 1, 1] } = prototype;
  const grid = gridOf(table);
  if (grid instanceof PlanGrid)
    return grid
      .quadsNear(at[0], Math.max(width, depth) - 1)
      .flatMap((quad) => Array.from({ length: height }, (_, layer): Vec3 => [quad, at[1] - part[1] + layer, 0]));
  return table.prototypes
    .filter((other) => other.module === module)
    .map((other) => grid.placeOfPart(other.part ?? part, part, at, { turn: turns[0], mirrored }));
}

/** The cells that a module needs when one of its parts stands at a place: those of every part, and their mirror images. */
function cellsOfModule(table: Table, recipe: SettledRecipe, prototype: Prototype, at: Vec3): number[] {
  const { size } = recipe;
  const grid = gridOf(table);
  const wrap = wrapOf(recipe);
  const places = placesOfParts(table, prototype, at).map((place) =>
    byAxis((axis) => (wrap[axis] ? ((place[axis] % size[axis]) + size[axis]) % size[axis] : place[axis])),
  );
  for (const axis of mirrorAxes(recipe)) places.push(...places.map((place) => grid.mirrorPlace(size, place, axis)));
  return [...new Set(places.filter((place) => isWithin(size, place)).map((place) => cellIndex(size, ...place)))];
}

/** By cell, the tiles that the pins leave there; and those of weight 0 that follow from a pin, as its parts or its image. */
export function placePins(table: Table, recipe: SettledRecipe, weights: number[]): Pick<Problem, 'pins' | 'extras'> {
  const { size, pins = [] } = recipe;
  const shown = prototypesByTile(table);
  const pinned = new Map<number, number[]>();
  const extras = new Map<number, number[]>();
  for (const pin of pins) {
    const cell = cellNamed(size, pin.at, `pin of "${pin.module}" at`);
    const tiles = tilesPinned(table, pin);
    pinned.set(cell, pinned.get(cell)?.filter((tile) => tiles.includes(tile)) ?? tiles);
    for (const prototype of new Set(tiles.filter((tile) => weights[tile] === 0).map((tile) => shown[tile]))) {
      const family = tilesNamed(table, prototype.module);
      for (const each of cellsOfModule(table, recipe, prototype, pin.at))
        extras.set(each, [...(extras.get(each) ?? []), ...family]);
    }
  }
  return { pins: pinned, extras };
}
