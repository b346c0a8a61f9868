import type { Box } from '../grid/places.ts';
import type { Vec3 } from '../model/faces.ts';
import type { Random } from '../model/random.ts';

/** A set of tiles, made by `Board.tiles`. */
export interface TileSet {
  readonly tiles: readonly number[];
}

/** Whether a cell's tile is in a set. */
export type Answer = 'yes' | 'no' | 'maybe';

/** The grid being solved, as constraints see it. Faces are numbered east, west, top, bottom, south, north. */
export interface Board {
  readonly size: Vec3;
  readonly wrap: readonly boolean[];
  /** The faces that have neighbours: a flat grid has no top or bottom. */
  readonly faces: readonly number[];
  readonly cellCount: number;
  readonly tileCount: number;
  /** The only randomness that keeps a seed's world the same. */
  readonly random: Random;
  /** How many cells are decided. */
  readonly decided: number;
  tiles(test: (tile: number) => unknown): TileSet;
  test(cell: number, set: TileSet): Answer;
  /** Keeps only the tiles of the set in a cell; the solver undoes it when it backtracks. False when none is left. */
  keep(cell: number, set: TileSet): boolean;
  /** A decided cell's tile, or -1. */
  tile(cell: number): number;
  /** What may still stand in a cell. Equal sets are usually one object, which makes a good key for a `WeakMap`. */
  candidates(cell: number): TileSet;
  /** Whether `other` may stand at this face of `tile`. */
  allows(tile: number, face: number, other: number): boolean;
  /** The cell through this face, or -1. */
  neighbour(cell: number, face: number): number;
  /** Counts a long search against the solver's budget: about 1 for each cell visited. */
  spend(work: number): void;
}

/** A place to reopen in a full grid. */
export interface Fault {
  cell: number;
  /** How far round the cell to reopen. A fault that keeps coming back should ask for more. */
  reach?: number;
  /** How many faults are left, this one included. While that falls, the solver keeps going. */
  left: number;
}

/** A choice to make before the solver makes its own. It is taken back, like any other, if it leads to a conflict. */
export type Wish = [cell: number, set: TileSet];

/** A constraint at work on one grid. Every method is optional. */
export interface Watcher {
  /**
   * Called once adjacency has settled, with the cells that have changed since the last call, in either direction:
   * undo and repair widen cells. The first call lists every cell. Returns the cell of a conflict, if there is one.
   */
  update?(changed: readonly number[]): number | undefined;
  /** Factors by tile on the weights in a cell that is about to be decided. */
  weigh?(cell: number): ArrayLike<number> | undefined;
  /** Asked before every choice. */
  wish?(): Wish | undefined;
  /** Asked when the grid is full; it is solved once no constraint finds a fault. */
  review?(): Fault | undefined;
  /** Hears that a repair has reopened these boxes. */
  reopened?(boxes: readonly Box[]): void;
  /** A cell that can only change along with this one, and so is repaired with it. */
  twin?(cell: number): number;
}

/** Sets a constraint to work. What it keeps at once holds for the whole run. */
export type Constraint = (board: Board) => Watcher;
