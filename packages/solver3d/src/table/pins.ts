import { InputError } from '../model/errors.ts';
import type { Vec3 } from '../model/faces.ts';
import { byAxis, cellIndex, isWithin } from '../model/grid.ts';
import type { Pin } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import { posePoint } from '../model/turns.ts';
import { tilesNamed } from './names.ts';

/** The index of a cell that a recipe names. */
export function cellNamed(size: Vec3, at: Vec3): number {
  if (!isWithin(size, at))
    throw new InputError(`The cell ${at.join(', ')} lies outside the grid of ${size.join('x')}.`);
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
  if (tiles.length === 0)
    throw new InputError(`The kit has no "${module}" as pinned: check its turn, mirrored and part.`);
  return tiles;
}

/** By cell, the tiles that the pins leave there; and the other parts that a pinned multi-cell module may spread there. */
export function placePins(
  table: Table,
  size: Vec3,
  pins: Pin[],
  weights: number[],
): { pins: Map<number, number[]>; extras: Map<number, number[]> } {
  const pinned = new Map<number, number[]>();
  const extras = new Map<number, number[]>();
  for (const pin of pins) {
    const cell = cellNamed(size, pin.at);
    const tiles = tilesPinned(table, pin);
    pinned.set(cell, pinned.get(cell)?.filter((tile) => tiles.includes(tile)) ?? tiles);
    // Only a module of weight 0 needs leave to spread over the cells beside its pin.
    for (const { module, turns, mirrored, part: from } of tiles
      .filter((tile) => weights[tile] === 0)
      .map((tile) => table.prototypes[tile])) {
      if (!from) continue;
      for (const tile of tilesNamed(table, module)) {
        const other = table.prototypes[tile];
        if (other.turns[0] !== turns[0] || other.mirrored !== mirrored) continue;
        const offset = posePoint(
          byAxis((axis) => (other.part ?? from)[axis] - from[axis]),
          { turn: turns[0], mirrored },
        );
        const at = cellIndex(size, ...byAxis((axis) => (pin.at[axis] + offset[axis] + size[axis]) % size[axis]));
        extras.set(at, [...(extras.get(at) ?? []), tile]);
      }
    }
  }
  return { pins: pinned, extras };
}
