import { Matrix4, Vector3 } from 'three';
import type { Instance } from './batches.ts';

const POP_MILLISECONDS = 320;

/** Modules that arrive at once are let in one after another, over at most this long. */
const SPREAD_MILLISECONDS = 700;

interface Arrival {
  matrix: Matrix4;
  instances: Instance[];
}

/** From 0 to 1, swelling a little past it on the way. */
const spring = (time: number): number => 1 + 2.2 * (time - 1) ** 3 + 1.2 * (time - 1) ** 2;

/** Grows newly placed modules from nothing to their full size. */
export class PopIn {
  private readonly starts = new Map<Arrival, number>();
  private readonly waiting = new Set<Arrival>();

  get isIdle(): boolean {
    return this.starts.size + this.waiting.size === 0;
  }

  add(arrival: Arrival): void {
    this.waiting.add(arrival);
  }

  remove(arrival: Arrival): void {
    this.waiting.delete(arrival);
    this.starts.delete(arrival);
  }

  update(now: number): void {
    const gap = Math.min(8, SPREAD_MILLISECONDS / this.waiting.size);
    let start = now;
    for (const arrival of this.waiting) {
      this.starts.set(arrival, start);
      start += gap;
    }
    this.waiting.clear();
    const matrix = new Matrix4();
    const scale = new Vector3();
    for (const [arrival, start] of this.starts) {
      const time = (now - start) / POP_MILLISECONDS;
      if (time >= 1) this.starts.delete(arrival);
      // A scale of exactly 0 has no normal matrix.
      scale.setScalar(time >= 1 ? 1 : Math.max(1e-4, spring(Math.max(0, time))));
      matrix.copy(arrival.matrix).scale(scale);
      for (const { batch, id } of arrival.instances) batch.move(id, matrix);
    }
  }
}
