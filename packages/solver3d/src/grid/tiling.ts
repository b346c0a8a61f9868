import type { Face, Side } from './faces.ts';
import type { Vec3 } from './places.ts';

export const GRID_NAMES = ['box', 'hex', 'triangle'] as const;

export type GridName = (typeof GRID_NAMES)[number];

/** A point or a step on the ground. */
export type Vec2 = [x: number, z: number];

/** The axes that a map can be mirrored along: 0 is x and 2 is z. */
export type LevelAxis = 0 | 2;

/**
 * How cells of one shape cover the ground: the few facts from which `Grid` works out everything else.
 * Lengths are in cells, so that a box is 1 wide, a hexagon 1 across its flats, and a triangle 1 along its side.
 */
export interface Tiling {
  name: GridName;
  /** Every face, in the order of their numbers. */
  faces: Face[];
  /** The corners by name, clockwise as seen from above, and where each lies from the cell's centre. */
  corners: Record<string, Vec2>;
  /** `sides[i]` runs from corner `i` to the next. */
  sides: Side[];
  /** By side, the neighbour's side that touches it. */
  opposite: Partial<Record<Side, Side>>;
  /** The pattern of cells repeats after so many along x and z. */
  period: Vec2;
  /** How many columns a cell's width spans. */
  columnsPerCell: number;
  /** Whether cells may be longer one way than the other. */
  stretches: boolean;
  /** Where the centre of the cell in column `x` and row `z` lies. */
  centre(x: number, z: number): Vec2;
  /** The column and row of the cell that holds a point. */
  cellAt(x: number, z: number): Vec2;
  /** Whether the cell lies half a turn round, together with its faces and whatever stands in it. */
  isReversed(x: number, z: number): boolean;
  /** Where the line lies that mirrors a map of this size most nearly onto itself. */
  mirrorLine(size: Vec3, axis: LevelAxis): number;
}

/** 0 or 1, for negative numbers too. */
export const parity = (value: number): number => value & 1;

/** The height of an equilateral triangle of side 1, and so the distance between rows of triangles or of hexagons. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;
