import { GRIDS, type Grid } from '#model';
import { hitsAlong } from '../../geometry/rays.ts';
import { findWidth } from '../grid.ts';
import { middle, tidy } from '../measures.ts';
import { best, groupAlike, median, preferring } from './lists.ts';
import { isAbout, type Specimen, spanOf } from './model.ts';
import { roleOfWords } from './words.ts';

/** A hexagon is this much longer from corner to corner than from side to side. */
const HEXAGON = 2 / Math.sqrt(3);

/** The cell that a pack's models were made for. */
export interface Cell {
  grid: Grid;
  width: number;
  /** In degrees: what turns the pack's tiles the way that the grid's cells lie. */
  rotation: number;
  /** Where most tiles have their middle, in their own space. */
  origin: [x: number, z: number];
}

function isHexagon({ mesh, size: [x, , z] }: Specimen): boolean {
  if (!isAbout(Math.max(x, z) / Math.min(x, z), HEXAGON, 0.015)) return false;
  const covers = (east: number, south: number): boolean =>
    hitsAlong(mesh, 1, [middle(mesh, 0) + east * x, 0, middle(mesh, 2) + south * z]).length > 0;
  const [along, across] = x > z ? [0.23, 0.47] : [0.47, 0.23];
  return [-1, 1].every((east) =>
    [-1, 1].every((south) => covers(east * along, south * across) && !covers(east * 0.42, south * 0.42)),
  );
}

function originOf(tiles: Specimen[]): Cell['origin'] {
  const [x, z] = [0, 2].map((axis) => median(tiles.map(({ mesh }) => middle(mesh, axis))) ?? 0);
  return [x, z];
}

function findSquare(specimens: Specimen[]): { width?: number; tiles: Specimen[] } {
  // Crates and rocks share widths too, so the models that are named as parts of the fabric are asked first.
  const fabric = specimens.filter(({ words }) => /ground|track|floor|wall|window|door/.test(roleOfWords(words) ?? ''));
  const [width] = [fabric.length > 2 ? fabric : [], specimens].flatMap(
    (some) => findWidth(some.map(({ mesh }) => mesh)) ?? [],
  );
  const spanning = specimens.filter((specimen) => isAbout(spanOf(specimen), width));
  return { width, tiles: preferring(spanning, ({ size }) => isAbout(size[0], size[2])) };
}

/** Finds the shape and width of a pack's cells. A pack that has both hexagons and squares is taken for hexagons. */
export function findCell(specimens: Specimen[], prefersSquares: boolean): Cell | undefined {
  const across = ({ size }: Specimen): number => Math.min(size[0], size[2]);
  const sizes = groupAlike(specimens.filter(isHexagon), (a, b) => isAbout(across(a), across(b)));
  const hexagons = best(sizes, ({ length }) => length) ?? [];
  const { width, tiles } = findSquare(specimens.filter((specimen) => !hexagons.includes(specimen)));
  const squares = tiles.filter(({ size }) => isAbout(size[0], size[2]));
  if (hexagons.length > Math.max(1, squares.length / 3) && !(prefersSquares && squares.length > 1)) {
    const flats = median(hexagons.map(across));
    const [x, , z] = hexagons[0].size;
    return { grid: GRIDS.hex, width: tidy(flats, flats), rotation: x > z ? 30 : 0, origin: originOf(hexagons) };
  }
  return width === undefined
    ? undefined
    : { grid: GRIDS.box, width: tidy(width, width), rotation: 0, origin: originOf(tiles) };
}
