import type { Vec3 } from '../model/faces.ts';
import { type Box, cellCount, cellPlace, clipBox, forEachCell } from '../model/grid.ts';
import { Random } from '../model/random.ts';
import { checkSize } from '../model/limits.ts';
import { compile } from './compile.ts';
import type { Problem } from './problem.ts';
import { grown } from './buffers.ts';
import { EMPTY } from './domains.ts';
import { Lattice } from './lattice.ts';
import type { Odds } from './odds.ts';
import { opening } from './opening.ts';
import { type CellOrder, MostConstrained, Scanline } from './orders.ts';
import { Wave } from './wave.ts';

const K = (globalThis as any).K ?? {};
export type Status = 'running' | 'solved' | 'impossible' | 'gave-up';

export class Search {
  status: Status = 'running';
  readonly wave: Wave;
  private odds: Odds;
  private readonly start: Int32Array;
  private readonly order: CellOrder;
  private readonly random: Random;
  private choices: Int32Array = new Int32Array(3 * 1024);
  private depth = 0;
  private troubleDepth = 0;
  private backtracks = 0;
  private patience: number = K.pat ?? 4;
  private pristine = true;
  private boxes: Box[] = [];
  private block: Box;
  private blockSize: Vec3;
  private heat = new Map<number, number>();
  stats = { conflicts: 0, repairs: 0, reset: 0, maxHeat: 0 };
  private progressWork = 0;

  last = -1;

  constructor({
    rules,
    size,
    seed = 0,
    order = 'entropy',
    weights = rules.weights,
    boundary = rules.boundary,
    pins = new Map(),
    wrap,
  }: Problem) {
    checkSize(size);
    const { domains, odds } = compile(rules, weights);
    this.odds = odds;
    this.random = new Random(seed);
    const lattice = new Lattice(size, wrap);
    const offered = [...weights.keys()].filter((tile) => weights[tile] > 0);
    const cells = opening(domains, lattice, { ...rules, boundary }, [
      ...new Set([...offered, ...[...pins.values()].flat()]),
    ]);
    const wave = (this.wave = new Wave(domains, lattice, cells));
    wave.cut = K.cut ?? 16;
    if (pins.size > 0) {
      const free = domains.of(offered);
      for (let cell = 0; cell < cells.length; cell++)
        cells[cell] = domains.intersect(cells[cell], pins.has(cell) ? domains.of(pins.get(cell) ?? []) : free);
    }
    for (let cell = 0; cell < cells.length; cell++) {
      const domain = cells[cell];
      if (domain < 0 || domain > domains.tileCount) continue;
      wave.set(cell, domain);
      if (domain === EMPTY || !wave.propagate()) {
        this.status = 'impossible';
        break;
      }
      wave.commit();
    }
    this.start = cells.slice();
    this.order =
      order === 'scanline'
        ? new Scanline(wave)
        : new MostConstrained(wave, order === 'count' ? (d) => wave.domains.count(d) : (d) => this.odds.entropy(d));
    this.blockSize = order === 'scanline' ? [size[0], size[1], 1] : [K.bx ?? K.b ?? 16, size[1], K.b ?? 16];
    this.block = clipBox(size, { at: [0, 0, 0], size: this.blockSize });
    this.order.enter(this.block);
  }

  get progress(): number {
    const { size } = this.wave.lattice;
    return this.status === 'solved'
      ? 1
      : (this.block.at[2] * size[0] + this.block.at[0] * this.block.size[2]) / (size[0] * size[2]);
  }

  advance(steps: number): Status {
    const { wave, order, random } = this;
    while (steps > 0 && this.status === 'running') {
      const cell = order.next();
      if (cell < 0) {
        this.nextBox();
        continue;
      }
      steps--;
      this.last = cell;
      const tile = this.odds.draw(wave.cells[cell], random.bits());
      const { mark } = wave;
      const at = 3 * this.depth++;
      if (at === this.choices.length) this.choices = grown(this.choices, 0);
      this.choices[at] = mark;
      this.choices[at + 1] = cell;
      this.choices[at + 2] = tile;
      wave.set(cell, tile + 1);
      if (wave.propagate()) order.notice(mark + 1, wave.mark);
      else this.recover();
    }
    return this.status;
  }

  private commit(): void {
    if (this.depth > 0) this.pristine = false;
    this.wave.commit();
    this.depth = this.troubleDepth = 0;
  }

  private nextBox(): void {
    this.commit();
    const { size } = this.wave.lattice;
    if (!this.boxes.pop()) {
      this.progressWork = this.wave.work;
      let [x, , z] = this.block.at;
      x += this.block.size[0];
      if (x >= size[0]) {
        x = 0;
        z += this.block.size[2];
      }
      if (z >= size[2]) {
        this.status = 'solved';
        return;
      }
      this.block = clipBox(size, { at: [x, 0, z], size: this.blockSize });
    }
    this.order.enter(this.boxes.at(-1) ?? this.block);
  }

  private recover(): void {
    const { wave, order, choices } = this;
    this.stats.conflicts++;
    if (this.depth > this.troubleDepth) {
      this.troubleDepth = this.depth;
      this.backtracks = 0;
    }
    while (this.depth > 0) {
      const at = 3 * --this.depth;
      const mark = choices[at];
      const cell = choices[at + 1];
      const end = wave.mark;
      wave.undo(mark);
      if (this.backtracks++ > this.patience * wave.domains.count(wave.cells[cell]) ** (K.pw ?? 0))
        return this.repair(K.ctr ? cell : wave.conflict);
      order.notice(mark, end);
      order.rewind(cell);
      wave.set(cell, wave.domains.subtract(wave.cells[cell], choices[at + 2] + 1));
      if (wave.propagate()) return order.notice(mark, wave.mark);
      if (this.depth === 0) wave.undo(mark);
    }
    if (this.pristine) this.status = 'impossible';
    else this.repair(wave.conflict);
  }

  private repair(cell: number): void {
    const { wave, start } = this;
    const { lattice, cells, domains } = wave;
    const { size } = lattice;
    this.commit();
    const [x, , z] = cellPlace(size, cell);
    const g = K.g ?? 2;
    const spot = (z >> g) * size[0] + (x >> g);
    for (;;) {
      if (wave.work - this.progressWork > 2e7) {
        this.status = 'gave-up';
        return;
      }
      const heat = this.heat.get(spot) ?? 0;
      this.heat.set(spot, heat + 1);
      this.stats.repairs++;
      this.stats.maxHeat = Math.max(this.stats.maxHeat, heat);
      const r = Math.floor((K.r0 ?? 2) + heat * (K.r1 ?? 1));
      const m = r + (K.m ?? 2);
      const ry = K.ry ? r : r + 8;
      const inner = lattice.around(cell, [r, ry, r]);
      const outer = lattice.around(cell, [m, ry + 2, m]);
      const reopened: number[] = [];
      const reopen = (c: number): void => {
        if (cells[c] === start[c]) return;
        cells[c] = start[c];
        reopened.push(c);
      };
      for (const box of inner) forEachCell(size, box, reopen);
      for (const box of outer) forEachCell(size, box, (c) => cells[c] > 0 && reopen(c));
      this.stats.reset += reopened.length;
      wave.work += reopened.length;
      let ok = true;
      for (const c of reopened) {
        let d = cells[c];
        for (const face of lattice.faces) {
          const other = lattice.neighbour(c, face);
          const od = wave.domain(other);
          if (other !== c && domains.count(od) <= wave.cut && od !== start[other])
            d = domains.intersect(d, domains.support(od, face ^ 1));
        }
        if (d === EMPTY) {
          ok = false;
          break;
        }
        if (d !== cells[c]) wave.set(c, d);
      }
      if (ok && wave.propagate()) {
        wave.commit();
        const end = this.block.at[2] + this.block.size[2];
        for (const box of inner) {
          const b = clipBox([size[0], size[1], K.noclip ? size[2] : end], box);
          if (cellCount(b.size) > 0) this.boxes.push(b);
        }
        this.order.enter(this.boxes.at(-1) ?? this.block);
        return;
      }
      wave.undo(0);
    }
  }
}
