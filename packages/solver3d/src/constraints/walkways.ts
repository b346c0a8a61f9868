import { FACES } from '../model/faces.ts';
import type { Table } from '../model/table.ts';

/** By tile, a bit for each walkable face. */
export const walkableFaces = ({ prototypes }: Table): Uint8Array =>
  Uint8Array.from(prototypes, ({ walkable = [] }) =>
    walkable.reduce((bits, face) => bits | (1 << FACES.indexOf(face)), 0),
  );

/** The label of the largest network. */
export const largest = (sizes: number[]): number => sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)));

/** As much of a grid as a walker needs. An open cell's tile is -1. */
interface Ground {
  readonly cellCount: number;
  tile(cell: number): number;
  neighbour(cell: number, face: number): number;
}

/** The decided cells of a grid as a network, joined where two walkable faces touch. */
export class Walkways {
  /** The cells of the last flood, nearest first. */
  private readonly reached: Int32Array;
  /** By cell, the number of the last flood that reached it. */
  private readonly marks: Int32Array;
  private floods = 0;

  constructor(
    private readonly ground: Ground,
    readonly faces: Uint8Array,
  ) {
    this.reached = new Int32Array(ground.cellCount);
    this.marks = new Int32Array(ground.cellCount);
  }

  /** The walkable faces of a decided cell; 0 for an open one. */
  facesAt(cell: number): number {
    const tile = this.ground.tile(cell);
    return tile < 0 ? 0 : this.faces[tile];
  }

  /**
   * Spreads from a cell, and returns how many cells it reached. That is negated if it stopped
   * early: past `limit` cells or, with `stopAtExit`, at a walkable face that looks into an open cell.
   */
  flood(from: number, limit = Infinity, stopAtExit = false): number {
    const { ground, faces, reached, marks } = this;
    const flood = ++this.floods;
    reached[0] = from;
    marks[from] = flood;
    let count = 1;
    for (let next = 0; next < count; next++) {
      if (count > limit) return -count;
      const cell = reached[next];
      for (let rest = faces[ground.tile(cell)]; rest !== 0; rest &= rest - 1) {
        const face = 31 - Math.clz32(rest & -rest);
        const other = ground.neighbour(cell, face);
        if (other < 0 || marks[other] === flood) continue;
        const tile = ground.tile(other);
        if (tile < 0 && stopAtExit) return -count;
        if (tile < 0 || ((faces[tile] >> (face ^ 1)) & 1) === 0) continue;
        marks[other] = flood;
        reached[count++] = other;
      }
    }
    return count;
  }

  /** Numbers the separate networks from 1: by cell, its network or 0; and by network, its size. */
  label(): { labels: Int32Array; sizes: number[] } {
    const labels = new Int32Array(this.ground.cellCount);
    const sizes = [0];
    for (let cell = 0; cell < labels.length; cell++) {
      if (labels[cell] !== 0 || this.facesAt(cell) === 0) continue;
      const size = this.flood(cell);
      for (let index = 0; index < size; index++) labels[this.reached[index]] = sizes.length;
      sizes.push(size);
    }
    return { labels, sizes };
  }
}
