import { mirrorAxes, reflectCell } from '../constraints/symmetry.ts';
import { byAxis, cellIndex, isWithin } from '../grid/places.ts';
import { InputError } from '../model/errors.ts';
import type { Vec3 } from '../model/faces.ts';
import type { Pin, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import { posePoint } from '../model/turns.ts';
import type { Problem } from '../search/problem.ts';
import { tilesNamed } from './names.ts';

/** The index of a cell that a recipe names. */
export function cellNamed(size: Vec3, at: Vec3, what = 'cell'): number {
  if (!isWithin(size, at))
    throw new InputError(`The ${what} ${at.join(', ')} lies outside the grid of ${size.join('x')}.`);
  return cellIndex(size, ...at);
}

/** The tiles that meet a pin. */
export function tilesPinned(table: Table, { module, turn, mirrored, part }: Pin): number[] {
  // A given turn is shown as given, and so is unmirrored unless the pin says otherwise.
  const wanted = mirrored ?? (turn === undefined ? undefined : false);
  const tiles = tilesNamed(table, module).filter((tile) => {
    const prototype = table.prototypes[tile];
    const isPosed =
      (turn === undefined || prototype.turns.includes(turn)) &&
      (wanted ?? !!prototype.mirrored) === !!prototype.mirrored;
    return (
      isPosed && ((!part && module.startsWith('#')) || `${prototype.part ?? [0, 0, 0]}` === `${part ?? [0, 0, 0]}`)
    );
  });
  if (tiles.length === 0) throw new InputError(`The kit has no "${module}" as pinned: check its pose and part.`);
  return tiles;
}

/** By cell, the tiles that the pins leave there; and those of weight 0 that follow from a pin, as its parts or its image. */
export function placePins(table: Table, recipe: SettledRecipe, weights: number[]): Pick<Problem, 'pins' | 'extras'> {
  const { size, pins = [] } = recipe;
  const pinned = new Map<number, number[]>();
  const extras = new Map<number, number[]>();
  for (const pin of pins) {
    const cell = cellNamed(size, pin.at, `pin of "${pin.module}" at`);
    const tiles = tilesPinned(table, pin);
    pinned.set(cell, pinned.get(cell)?.filter((tile) => tiles.includes(tile)) ?? tiles);
    for (const { module, turns, mirrored, part: from = [0, 0, 0] } of tiles
      .filter((tile) => weights[tile] === 0)
      .map((tile) => table.prototypes[tile])) {
      const family = tilesNamed(table, module);
      for (const { part = from } of family.map((tile) => table.prototypes[tile])) {
        const offset = posePoint(
          byAxis((axis) => part[axis] - from[axis]),
          { turn: turns[0], mirrored },
        );
        const cells = [cellIndex(size, ...byAxis((axis) => (pin.at[axis] + offset[axis] + size[axis]) % size[axis]))];
        for (const axis of mirrorAxes(recipe)) cells.push(...cells.map((each) => reflectCell(size, each, axis)));
        for (const each of cells) extras.set(each, [...(extras.get(each) ?? []), ...family]);
      }
    }
  }
  return { pins: pinned, extras };
}
