import { type Box, cellCount, cellIndex, cellPlace } from '../grid/places.ts';
import type { Vec3 } from '../model/faces.ts';

/** Whether the grid joins up with itself along x, y and z. */
export type Wrap = [boolean, boolean, boolean];

export const faceOf = (link: number): number => link & 7;
export const stepOf = (link: number): number => link >> 3;

/** Which cell lies beside which. */
export class Lattice {
  /**
   * A list for each way that a cell can touch the grid's sides, of the links to its neighbours, ended by 0.
   * A link is the difference in index times 8, plus the face.
   */
  readonly links = new Int32Array(64 * 8);
  /** By cell, a bit for each face that lies on a side of the grid. */
  private readonly walls: Uint8Array;

  constructor(
    readonly size: Vec3,
    readonly wrap: Wrap = [false, false, false],
  ) {
    const [sizeX, sizeY, sizeZ] = size;
    const strides = [1, sizeX * sizeZ, sizeX];
    for (let walls = 0; walls < 64; walls++)
      for (let face = 0, at = 8 * walls; face < 6; face++) {
        const axis = face >> 1;
        const cells = (walls >> face) & 1 ? +wrap[axis] * (1 - size[axis]) : +(size[axis] > 1);
        if (cells !== 0) this.links[at++] = 8 * cells * (face & 1 ? -strides[axis] : strides[axis]) + face;
      }
    this.walls = new Uint8Array(cellCount(size));
    for (let y = 0; y < sizeY; y++)
      for (let z = 0; z < sizeZ; z++) {
        const row = cellIndex(size, 0, y, z);
        this.walls.fill(this.wallsAt(1, y) | this.wallsAt(2, z), row, row + sizeX);
        this.walls[row] |= 2;
        this.walls[row + sizeX - 1] |= 1;
      }
  }

  /** The wall bits of the cells at this coordinate of an axis. */
  wallsAt(axis: number, coordinate: number): number {
    return (+(coordinate === this.size[axis] - 1) | (+(coordinate === 0) << 1)) << (2 * axis);
  }

  /** Where a cell's list starts in `links`. */
  firstLink(cell: number): number {
    return 8 * this.walls[cell];
  }

  /** The cell through this face, or -1. */
  neighbour(cell: number, face: number): number {
    for (let at = this.firstLink(cell); this.links[at] !== 0; at++)
      if (faceOf(this.links[at]) === face) return cell + stepOf(this.links[at]);
    return -1;
  }

  /** The cells within `reach` of one along each axis: one box, or several where it crosses a seam of the wrap. */
  around(cell: number, reach: Vec3): Box[] {
    const [xs, ys, zs] = cellPlace(this.size, cell).map((middle, axis) => this.spans(axis, middle, reach[axis]));
    return xs.flatMap((x) =>
      ys.flatMap((y) => zs.map((z): Box => ({ at: [x[0], y[0], z[0]], size: [x[1], y[1], z[1]] }))),
    );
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
