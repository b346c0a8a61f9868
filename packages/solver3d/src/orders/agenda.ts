import type { Problem } from '../core/problem.ts';
import type { Wave } from '../core/wave.ts';
import type { Vec3 } from '../model/faces.ts';
import { type Box, cellCount, clipBox } from '../model/grid.ts';
import type { Random } from '../model/random.ts';
import type { CellOrder } from './cell-order.ts';
import { MostConstrained } from './most-constrained.ts';
import { Scanline } from './scanline.ts';
import { Strays } from './strays.ts';

/** A grid of up to this many cells is one block, so that it is seen to grow from its most constrained cell. */
const SMALL_GRID = 6400;
/** About how many cells the scanline takes at a time: few enough for their trail to stay in the processor's cache. */
const LINE_CELLS = 256;
/** About how many cells a block of the other orders holds. */
const BLOCK_CELLS = 64;

/** Where to work next. The grid is swept block by block, east then south; reopened boxes are mended before it goes on. */
export class Agenda {
  private readonly sweep: CellOrder;
  private readonly mender: Scanline;
  private readonly strays?: Strays;
  private order: CellOrder;
  private readonly mends: Box[] = [];
  private block: Box;
  /** The size of the blocks in this row of them. */
  private span: Vec3;
  private readonly size: Vec3;
  private readonly isScanline: boolean;
  private readonly isOneBlock: boolean;

  constructor(
    wave: Wave,
    random: Random,
    { size, order, groundFirst, start, randomness, isPart }: Problem,
    side: number,
  ) {
    this.size = size;
    this.isScanline = order === 'scanline';
    this.mender = new Scanline(wave);
    this.order = this.sweep = this.isScanline ? new Scanline(wave) : new MostConstrained(wave, order === 'count');
    this.strays = start || randomness ? new Strays(wave, random, start, randomness) : undefined;
    this.isOneBlock = this.strays !== undefined || (cellCount(size) <= SMALL_GRID && !isPart);
    this.span = this.spanOf(side, groundFirst ? 1 : size[1]);
    this.block = clipBox(size, { at: [0, 0, 0], size: this.span });
    this.sweep.enter(this.block);
  }

  get isMending(): boolean {
    return this.order === this.mender;
  }

  /** Whether there is a front, with open ground to the south of it. */
  get hasFront(): boolean {
    return this.block.at[2] + this.block.size[2] < this.size[2];
  }

  /** An open cell of the present box; -1 when it is done. */
  next(): number {
    if (this.strays === undefined || this.isMending) return this.order.next();
    const stray = this.strays.next();
    const isInPass = stray >= 0 && stray < this.size[0] * this.size[2] * this.block.size[1];
    return isInPass ? stray : this.order.next();
  }

  notice(from: number, to: number): void {
    this.sweep.notice(from, to);
  }

  rewind(cell: number): void {
    this.order.rewind(this.strays ? -1 : cell);
  }

  /** Puts reopened boxes first. What lies ahead of the sweep is left to it, unless the boxes are wanted `whole`. */
  mend(boxes: Box[], whole: boolean): void {
    const { at, size } = this.block;
    const swept: Vec3 = whole ? this.size : [this.size[0], size[1], at[2] + size[2]];
    this.mends.push(...boxes.map((box) => clipBox(swept, box)));
    this.enterMend();
  }

  /** Leaves a finished box for the next, with blocks of this side from the next row on. False when none is left. */
  moveOn(side: number): boolean {
    if (this.mends.pop()) {
      this.enterMend();
      return true;
    }
    const { size, block } = this;
    let at: Vec3 = [block.at[0] + block.size[0], 0, block.at[2]];
    if (at[0] === size[0]) {
      const z = at[2] + block.size[2];
      if (z === size[2] && block.size[1] === size[1]) return false;
      at = [0, 0, z % size[2]];
      this.span = this.spanOf(side, z === size[2] ? size[1] : block.size[1]);
    }
    const { span } = this;
    this.block = { at, size: [Math.min(span[0], size[0] - at[0]), span[1], Math.min(span[2], size[2] - at[2])] };
    this.sweep.enter(this.block);
    return true;
  }

  private enterMend(): void {
    const box = this.mends.at(-1);
    this.order = box ? this.mender : this.sweep;
    if (box) this.mender.enter(box);
  }

  private spanOf(side: number, height: number): Vec3 {
    const [x, , z] = this.size;
    if (this.isScanline) return [x, height, Math.ceil(LINE_CELLS / (x * height))];
    return this.isOneBlock ? [x, height, z] : [Math.max(side, Math.round(BLOCK_CELLS / side / height)), height, side];
  }
}
