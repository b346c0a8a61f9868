import { byAxis, cellPlace, type Face, type Grid, Lattice, type MapSide, type Vec3, type Wrap } from '#model';

/** More layers than this behave like the ones in the middle. */
export const MOST_LAYERS = 16;
/** A map this wide, or one cell wider, has every way in which two cells can lie against its rim on any grid. */
const WIDTH = 6;

/** All the cells of a map that are in one layer, and point out of it with the same faces. */
export interface Place {
  layer: number;
  exits: { face: Face; side: MapSide }[];
  /** The places that may lie through each face. A place that stands for several cells may lie beside itself. */
  beside: Record<Face, number[]>;
}

/** A map of any size as a few places: on boxes, nine in each layer. What can stand in no place can stand in no cell. */
export function miniatureOf(grid: Grid, size: Vec3, wrap?: Wrap): Place[] {
  const small = byAxis((axis) => Math.min(size[axis], axis === 1 ? MOST_LAYERS + 1 : WIDTH + (size[axis] % 2)));
  const lattice = new Lattice(grid, small, wrap);
  const places: Place[] = [];
  const numbers = new Map<string, number>();
  const placeOfCell = Array.from({ length: lattice.cellCount }, (_, cell) => {
    const y = cellPlace(small, cell)[1];
    // In a tall map, two layers of the miniature are one place, which stands for all that were left out.
    const isUpper = size[1] > MOST_LAYERS && y > MOST_LAYERS / 2;
    const layer = isUpper && y - 1 > MOST_LAYERS / 2 ? y + size[1] - small[1] : y - +isUpper;
    const sides = grid.faces.map((_, face) => lattice.exit(cell, face));
    const key = `${layer} ${sides}`;
    if (!numbers.has(key)) {
      const exits = sides.flatMap((side, face) => (side ? [{ face: grid.faces[face], side }] : []));
      numbers.set(key, places.push({ layer, exits, beside: grid.byFace(() => []) }) - 1);
    }
    return numbers.get(key) as number;
  });
  for (const [cell, place] of placeOfCell.entries())
    for (const [number, face] of grid.faces.entries()) {
      const [others, next] = [places[place].beside[face], placeOfCell[lattice.neighbour(cell, number)]];
      if (next !== undefined && !others.includes(next)) others.push(next);
    }
  return places;
}
