import { InputError } from '../errors.ts';
import { type MapSide, SIDES_BY_AXIS } from './faces.ts';
import type { Grid } from './grid.ts';
import { type Box, byAxis, cellCount, cellIndex, cellPlace, type Vec3 } from './places.ts';

/** Whether a map joins up with itself along x, y and z. */
export type Wrap = [boolean, boolean, boolean];

// A link is the difference in index to a neighbour, with the number of the face in its lowest bits.
const FACE_BITS = 5;
const MOST_FACES = 1 << FACE_BITS;
export const faceOf = (link: number): number => link & (MOST_FACES - 1);
export const stepOf = (link: number): number => link >> FACE_BITS;

/** A row holds a link to each of up to eight neighbours and the 0 that ends them, in a power of two. */
const ROW_LENGTH = 16;

// A cell's kind has two bits for each axis, for lying at its end and at its start, and the phase above them.
const PHASE_SHIFT = 6;
const isAtEnd = (kind: number, axis: number): boolean => ((kind >> (2 * axis)) & 1) === 1;
const isAtStart = (kind: number, axis: number): boolean => ((kind >> (2 * axis)) & 2) === 2;

/** The step through a face that points out of the map. It makes any index negative. */
const OUTSIDE = -(2 ** 30);

/** The cells of one map, and which lies beside which. Cells of one kind, lying alike in it, share a row of links. */
export class Lattice {
  /** Rows of links to other cells, each ended by 0. */
  readonly links: Int32Array;
  /** By cell, the number of its row. */
  private readonly rows: Uint16Array;
  /** By row. */
  private readonly kinds: number[] = [];
  /** By row and face, the difference in index to the neighbour. */
  private readonly steps: Int32Array;

  /** `origin` is where cell 0 lies in a world without end, which decides which rows of hexagons are the odd ones. */
  constructor(
    readonly grid: Grid,
    readonly size: Vec3,
    readonly wrap: Wrap = [false, false, false],
    readonly origin: Vec3 = [0, 0, 0],
  ) {
    const seam = wrap.findIndex((wraps, axis) => wraps && size[axis] % grid.period[axis] !== 0);
    if (seam >= 0)
      throw new InputError(
        `A ${grid.name} map wraps along ${'xyz'[seam]} only if its size that way is a multiple of ${grid.period[seam]}, and ${size[seam]} is not.`,
      );
    const rows = new Uint16Array(cellCount(size));
    const rowOfKind = new Map<number, number>();
    const rowAt = (x: number, y: number, z: number): number => {
      const kind = this.kindAt(x, y, z);
      if (!rowOfKind.has(kind)) rowOfKind.set(kind, this.kinds.push(kind) - 1);
      return rowOfKind.get(kind) as number;
    };
    const [sizeX, sizeY, sizeZ] = size;
    const [period, , periodZ] = grid.period;
    for (let y = 0; y < sizeY; y++)
      for (let z = 0; z < sizeZ; z++) {
        const first = cellIndex(size, 0, y, z);
        // Away from the map's sides, rows repeat as cells do.
        const alike = first - periodZ * sizeX;
        if (z > periodZ && z < sizeZ - 1) rows.copyWithin(first, alike, alike + sizeX);
        else
          for (let x = 0; x < sizeX; x++)
            rows[first + x] = x > period && x < sizeX - 1 ? rows[first + x - period] : rowAt(x, y, z);
      }
    this.rows = rows;
    this.links = new Int32Array(this.kinds.length * ROW_LENGTH);
    this.steps = new Int32Array(this.kinds.length * MOST_FACES);
    for (const row of this.kinds.keys()) this.link(row);
  }

  get cellCount(): number {
    return this.rows.length;
  }

  /** Where a cell's row starts in `links`. */
  firstLink(cell: number): number {
    return ROW_LENGTH * this.rows[cell];
  }

  /** The cell through the face of this number, or -1. Where a map wraps round one cell, that is the cell itself. */
  neighbour(cell: number, face: number): number {
    return Math.max(-1, cell + this.steps[MOST_FACES * this.rows[cell] + face]);
  }

  /** The side of the map at which the face of this number points out of it, if it does. */
  exit(cell: number, face: number): MapSide | undefined {
    const gap = this.gapOf(this.kinds[this.rows[cell]], face);
    return gap === 'absent' ? undefined : gap;
  }

  /** The cells within `reach` of one along each axis: one box, or several across a wrap's seam or on a plan. */
  around(cell: number, reach: Vec3): Box[] {
    const at = cellPlace(this.size, cell);
    const spansAlong = (axis: number): number[][] =>
      this.spans(axis, at[axis], reach[axis] * this.grid.placesPerCell[axis]);
    const [xs, ys, zs] = [
      this.grid.quadsNear?.(at[0], Math.max(reach[0], reach[2])).map((quad) => [quad, 1]) ?? spansAlong(0),
      spansAlong(1),
      spansAlong(2),
    ];
    return xs.flatMap((x) =>
      ys.flatMap((y) => zs.map((z): Box => ({ at: [x[0], y[0], z[0]], size: [x[1], y[1], z[1]] }))),
    );
  }

  private kindAt(x: number, y: number, z: number): number {
    const { grid, size, origin } = this;
    const ends = (axis: number, at: number): number => (+(at === size[axis] - 1) | (+(at === 0) << 1)) << (2 * axis);
    return (grid.phaseOf(origin[0] + x, origin[2] + z) << PHASE_SHIFT) | ends(0, x) | ends(1, y) | ends(2, z);
  }

  /** By axis, 1 where a face leads past the map's end, -1 where it leads past its start, and else 0. */
  private crossings(kind: number, face: number): Vec3 {
    const step = this.grid.steps[kind >> PHASE_SHIFT][face];
    return byAxis((axis) => ((step[axis] > 0 ? isAtEnd : isAtStart)(kind, axis) ? step[axis] : 0));
  }

  /** A face that points out past a corner of the map counts for the north or the south. */
  private gapOf(kind: number, face: number): ReturnType<Grid['gapAt']> {
    const gap = this.grid.gapAt(kind >> PHASE_SHIFT, this.grid.faces[face]);
    if (gap) return gap;
    const crossings = this.crossings(kind, face);
    const axis = crossings.findLastIndex((crossing, each) => crossing !== 0 && !this.wrap[each]);
    return axis < 0 ? undefined : SIDES_BY_AXIS[axis][+(crossings[axis] > 0)];
  }

  private link(row: number): void {
    const { grid, size } = this;
    const kind = this.kinds[row];
    let at = ROW_LENGTH * row;
    grid.steps[kind >> PHASE_SHIFT].forEach((step, face) => {
      const crossings = this.crossings(kind, face);
      const cells = this.gapOf(kind, face)
        ? OUTSIDE
        : cellIndex(size, ...byAxis((axis) => step[axis] - crossings[axis] * size[axis]));
      this.steps[MOST_FACES * row + face] = cells;
      if (cells !== OUTSIDE && cells !== 0) this.links[at++] = (cells << FACE_BITS) | face;
    });
  }

  private spans(axis: number, middle: number, reach: number): [start: number, length: number][] {
    const size = this.size[axis];
    const start = Math.max(0, middle - reach);
    const length = Math.min(size, middle + reach + 1) - start;
    const spill = this.wrap[axis] ? 2 * reach + 1 - length : 0;
    if (length + spill >= size) return [[0, size]];
    if (spill === 0) return [[start, length]];
    return [
      [start, length],
      [start === 0 ? size - spill : 0, spill],
    ];
  }
}
