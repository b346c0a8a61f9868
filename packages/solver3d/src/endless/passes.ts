import type { Vec3 } from '../grid/places.ts';
import { copyOverlap, emptyPatch, type Patch, tileWith } from './patch.ts';

/** The distance from one block of a pass to the next, in cells. */
export const PITCH = 48;

/** Where a block's rim starts and ends along an axis, counted from a multiple of the pitch. */
type Span = [from: number, to: number];
const WHOLE: Span = [0, PITCH];
const ACROSS_SEAM: Span = [-8, 8];
/** Strips stop short of the crossings, so that each needs only the two blocks that it joins. */
const ALONG_SEAM: Span = [8, PITCH - 8];
const CROSSING: Span = [-16, 16];

/** Along x and z: whole blocks, then strips over the seams that run each way, then squares where the seams cross. */
const PASSES: [Span, Span][] = [
  [WHOLE, WHOLE],
  [ACROSS_SEAM, ALONG_SEAM],
  [ALONG_SEAM, ACROSS_SEAM],
  [CROSSING, CROSSING],
];

const MOST_REMEMBERED = 256;

/**
 * An unbounded world in layers: a small motif repeated for ever, then four passes of separate blocks, each solved
 * afresh within a rim taken from the pass below. Any cell thus depends on a few blocks near it, and on nothing else.
 */
export class Passes {
  /** Most recently used last. Only speed depends on it. */
  private readonly blocks = new Map<string, Patch>();

  constructor(
    private readonly motif: Patch,
    /** Gives a block new tiles, and leaves its rim as it is. */
    private readonly solveAfresh: (block: Patch, pass: number) => void,
  ) {}

  /** The tiles of some columns after so many passes. */
  read(origin: Vec3, size: Vec3, passes = PASSES.length): Patch {
    const patch = emptyPatch(origin, size);
    // The first pass covers everything, rims included.
    if (passes === 0) tileWith(this.motif, patch);
    for (let pass = 0; pass < passes; pass++) {
      const [columns, rows] = PASSES[pass].map(([from, to], index) => {
        // A far rim belongs to the next block or to the pass below, and a near one matters in the first pass only.
        const first = Math.ceil((origin[2 * index] + 1 - to) / PITCH);
        const last = Math.floor((origin[2 * index] + size[2 * index] - 1 - from - Math.sign(pass)) / PITCH);
        return Array.from({ length: last - first + 1 }, (_, step) => first + step);
      });
      for (const row of rows) for (const column of columns) copyOverlap(this.block(pass, column, row), patch);
    }
    return patch;
  }

  private block(pass: number, column: number, row: number): Patch {
    const { blocks } = this;
    const key = `${pass} ${column} ${row}`;
    let block = blocks.get(key);
    if (!block) {
      const [[west, east], [north, south]] = PASSES[pass];
      block = this.read(
        [column * PITCH + west, 0, row * PITCH + north],
        [east - west + 1, this.motif.size[1], south - north + 1],
        pass,
      );
      this.solveAfresh(block, pass);
    }
    blocks.delete(key);
    blocks.set(key, block);
    if (blocks.size > MOST_REMEMBERED) blocks.delete(blocks.keys().next().value as string);
    return block;
  }
}
