import { type MapSide, SIDES_BY_AXIS } from './faces.ts';
import type { Grid } from './grid.ts';
import { type Box, byAxis, cellCount, cellIndex, cellPlace, type Vec3 } from './places.ts';

/** Whether a map joins up with itself along x, y and z. */
export type Wrap = [boolean, boolean, boolean];

// A link is the difference in index to a neighbour, with the number of the face in its lowest bits.
const FACE_BITS = 3;
const MOST_FACES = 1 << FACE_BITS;
export const faceOf = (link: number): number => link & (MOST_FACES - 1);
export const stepOf = (link: number): number => link >> FACE_BITS;

/** A row holds a link for each face and the 0 that ends them, in a power of two. */
const ROW_LENGTH = 2 * MOST_FACES;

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
  /** By cell. */
  private readonly kinds: Uint8Array;
  /** By kind and face, the difference in index to the neighbour. */
  private readonly steps: Int32Array;

  /** `origin` is where cell 0 lies in a world without end, which decides which rows of hexagons are the odd ones. */
  constructor(
    readonly grid: Grid,
    readonly size: Vec3,
    readonly wrap: Wrap = [false, false, false],
    readonly origin: Vec3 = [0, 0, 0],
  ) {
    const kindCount = grid.phases.length << PHASE_SHIFT;
    this.links = new Int32Array(kindCount * ROW_LENGTH);
    this.steps = new Int32Array(kindCount * MOST_FACES);
    this.kinds = new Uint8Array(cellCount(size));
    const linked = new Set<number>();
    const kindAt = (x: number, y: number, z: number): number => {
      const kind = this.kindAt(x, y, z);
      if (!linked.has(kind)) this.link(kind);
      linked.add(kind);
      return kind;
    };
    const [sizeX, sizeY, sizeZ] = size;
    const [period] = grid.period;
    for (let y = 0; y < sizeY; y++)
      for (let z = 0; z < sizeZ; z++) {
        const row = cellIndex(size, 0, y, z);
        for (let x = 0; x < sizeX; x++)
          this.kinds[row + x] = x > period && x < sizeX - 1 ? this.kinds[row + x - period] : kindAt(x, y, z);
      }
  }

  get cellCount(): number {
    return this.kinds.length;
  }

  /** Where a cell's row starts in `links`. */
  firstLink(cell: number): number {
    return ROW_LENGTH * this.kinds[cell];
  }

  /** The cell through the face of this number, or -1. Where a map wraps round one cell, that is the cell itself. */
  neighbour(cell: number, face: number): number {
    return Math.max(-1, cell + this.steps[MOST_FACES * this.kinds[cell] + face]);
  }

  /** The side of the map at which the face of this number points out of it, if it does. */
  exit(cell: number, face: number): MapSide | undefined {
    return this.exitOfKind(this.kinds[cell], face);
  }

  /** The cells within `reach` of one along each axis: one box, or several where it crosses a seam of the wrap. */
  around(cell: number, reach: Vec3): Box[] {
    const [xs, ys, zs] = cellPlace(this.size, cell).map((middle, axis) => this.spans(axis, middle, reach[axis]));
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
  private exitOfKind(kind: number, face: number): MapSide | undefined {
    const crossings = this.crossings(kind, face);
    const axis = crossings.findLastIndex((crossing, each) => crossing !== 0 && !this.wrap[each]);
    return axis < 0 ? undefined : SIDES_BY_AXIS[axis][+(crossings[axis] > 0)];
  }

  private link(kind: number): void {
    const { grid, size } = this;
    let at = ROW_LENGTH * kind;
    grid.steps[kind >> PHASE_SHIFT].forEach((step, face) => {
      const crossings = this.crossings(kind, face);
      const cells = this.exitOfKind(kind, face)
        ? OUTSIDE
        : cellIndex(size, ...byAxis((axis) => step[axis] - crossings[axis] * size[axis]));
      this.steps[MOST_FACES * kind + face] = cells;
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
