import type { Vec3 } from '../model/faces.ts';
import { type Box, cellCount, cellIndex, cellPlace } from '../model/grid.ts';

/** Whether the grid joins up with itself along x, y and z. */
export type Wrap = [boolean, boolean, boolean];

/** Which cell lies beside which. */
export class Lattice {
  /** The faces that have neighbours somewhere: a flat grid skips top and bottom. */
  readonly faces: Int32Array;
  /** By cell, a bit for each face that lies on a side of the grid. */
  private readonly walls: Uint8Array;
  /** By wall bits and face, the difference in index to the neighbour. */
  private readonly steps = new Int32Array(64 * 8);

  constructor(
    readonly size: Vec3,
    readonly wrap: Wrap = [false, false, false],
  ) {
    const [sizeX, sizeY, sizeZ] = size;
    const strides = [1, sizeX * sizeZ, sizeX];
    this.faces = Int32Array.from([0, 1, 2, 3, 4, 5].filter((face) => size[face >> 1] > 1));
    for (const face of this.faces) {
      const axis = face >> 1;
      const step = face & 1 ? -strides[axis] : strides[axis];
      const across = wrap[axis] ? step * (1 - size[axis]) : 0;
      for (let walls = 0; walls < 64; walls++) this.steps[8 * walls + face] = (walls >> face) & 1 ? across : step;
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

  /** The cell through this face; the cell itself where there is none. */
  neighbour(cell: number, face: number): number {
    return cell + this.steps[8 * this.walls[cell] + face];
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
