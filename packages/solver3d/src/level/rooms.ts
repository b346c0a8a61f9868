import { gridOf } from '../grid/grids.ts';
import type { Table } from '../model/table.ts';
import type { FaceBits } from './walkable.ts';

/**
 * By tile, the walkable faces that lie within a room; the others are passages. A room is floor that one can walk
 * across: it has corners round which one can walk whatever tiles the rules put there, so it cannot be without loops.
 */
export function roomFaces(table: Table, walkable: FaceBits): FaceBits {
  const grid = gridOf(table);
  const { allowed } = table.rules;
  const numberOf = grid.sides.map((side) => grid.faces.indexOf(side));
  const sidesAt = grid.corners.map((_, corner) =>
    grid.sides.reduce(
      (bits, side, index) => (grid.cornersOf(side).includes(corner) ? bits | (1 << numberOf[index]) : bits),
      0,
    ),
  );
  // Every corner between two walkable sides counts as floor, until some neighbour is found that has none there.
  const isFloor = sidesAt.map((sides) => walkable.map((faces) => +((faces & sides) === sides)));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const side of grid.sides.filter((each) => grid.forwardFaces.includes(each))) {
      const theirs = grid.cornersOf(grid.opposite(side) as typeof side).toReversed();
      grid.cornersOf(side).forEach((corner, end) => {
        const [here, there] = [isFloor[corner], isFloor[theirs[end]]];
        allowed[side]?.forEach((others, tile) => {
          for (const other of others) {
            if (here[tile] === there[other]) continue;
            here[tile] = there[other] = 0;
            hasChanged = true;
          }
        });
      });
    }
  }
  return walkable.map((_, tile) =>
    sidesAt.reduce((bits, sides, corner) => (isFloor[corner][tile] ? bits | sides : bits), 0),
  );
}
