import { type Box, byAxis, cellCount, type Vec3 } from '../grid/places.ts';
import type { Wave } from '../kernel/wave.ts';
import type { Random } from '../model/random.ts';
import type { CellOrder } from './cell-order.ts';
import { MostConstrained } from './most-constrained.ts';
import type { Problem } from './problem.ts';
import { Scanline } from './scanline.ts';
import { strays } from './strays.ts';

/** A grid of up to this many cells is one block, so that it is seen to grow from its most constrained cell. */
const SMALL_GRID = 6400;
/** About how many cells the scanline takes at a time: few enough for their trail to stay in the processor's cache. */
const LINE_CELLS = 256;
/** The side of a block of the other orders, on a low grid and on a tall one. Oblong blocks would give the world a grain. */
const FLAT_SIDE = 6;
const TALL_SIDE = 3;

export const endOf = ({ at, size }: Box): Vec3 => byAxis((axis) => at[axis] + size[axis]);

export function overlap(a: Box, b: Box): Box {
  const at = byAxis((axis) => Math.max(a.at[axis], b.at[axis]));
  const size = byAxis((axis) => Math.min(a.at[axis] + a.size[axis], b.at[axis] + b.size[axis]) - at[axis]);
  return { at, size: byAxis((axis) => Math.max(0, size[axis])) };
}

/** Where to work next. The grid is swept block by block, east then south; reopened boxes are mended before it goes on. */
export class Agenda {
  private readonly sweep: CellOrder;
  private readonly mender: Scanline;
  private readonly stray?: () => number;
  private order: CellOrder;
  private readonly mends: Box[] = [];
  private block: Box;
  readonly area: Box;
  /** The width and depth of a block of some height. */
  private readonly spans: (height: number) => number[];

  constructor(wave: Wave, random: Random, problem: Problem) {
    const { area = { at: [0, 0, 0], size: problem.size }, order, groundFirst, start, randomness, isPart } = problem;
    const { at, size } = area;
    this.area = area;
    const isScanline = order === 'scanline';
    this.mender = new Scanline(wave);
    this.order = this.sweep = isScanline ? new Scanline(wave) : new MostConstrained(wave, order === 'count');
    this.stray = start || randomness ? strays(wave, random, problem) : undefined;
    const isOneBlock = this.stray || (cellCount(size) <= SMALL_GRID && !isPart);
    this.spans = (height) => {
      if (isScanline) return [size[0], Math.ceil(LINE_CELLS / (size[0] * height))];
      const side = height > 2 ? TALL_SIDE : FLAT_SIDE;
      return isOneBlock ? [size[0], size[2]] : [side, side];
    };
    this.block = this.enterBlock(at[0], at[2], groundFirst ? 1 : size[1]);
  }

  /** How many reopened boxes wait to be mended, one within the other. */
  get nesting(): number {
    return this.mends.length;
  }

  /** How many rows, from the north, the sweep has reached. */
  get front(): number {
    return this.block.at[2] + this.block.size[2];
  }

  /** An open cell of the present box; -1 when it is done. */
  next(): number {
    if (this.stray === undefined || this.nesting > 0) return this.order.next();
    const stray = this.stray();
    const isInPass = stray >= 0 && stray < this.area.size[0] * this.area.size[2] * this.block.size[1];
    return isInPass ? stray : this.order.next();
  }

  notice(from: number, to: number): void {
    this.sweep.notice(from, to);
  }

  rewind(cell: number): void {
    this.order.rewind(this.stray ? -1 : cell);
  }

  /** Puts reopened boxes first. What lies ahead of the sweep is left to it, unless the boxes are wanted `whole`. */
  mend(boxes: Box[], whole: boolean): void {
    const { at, size } = this.area;
    const swept: Box = whole ? this.area : { at, size: [size[0], this.block.size[1], this.front - at[2]] };
    this.mends.push(...boxes.map((box) => overlap(swept, box)));
    this.enterMend();
  }

  /** Leaves a finished box for the next. False when none is left. */
  moveOn(): boolean {
    if (this.mends.pop()) {
      this.enterMend();
      return true;
    }
    const [west, , north] = this.area.at;
    const [east, , south] = endOf(this.area);
    const [, height] = this.area.size;
    const { at, size } = this.block;
    if (at[0] + size[0] < east) this.block = this.enterBlock(at[0] + size[0], at[2], size[1]);
    else if (this.front < south) this.block = this.enterBlock(west, this.front, size[1]);
    else if (size[1] < height) this.block = this.enterBlock(west, north, height);
    else return false;
    return true;
  }

  private enterMend(): void {
    const box = this.mends.at(-1);
    this.order = box ? this.mender : this.sweep;
    if (box) this.mender.enter(box);
  }

  private enterBlock(x: number, z: number, height: number): Box {
    const [across, along] = this.spans(height);
    const block = overlap(this.area, { at: [x, this.area.at[1], z], size: [across, height, along] });
    this.sweep.enter(block);
    return block;
  }
}
