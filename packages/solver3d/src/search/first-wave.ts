import { compile } from '../kernel/compile.ts';
import { Wave } from '../kernel/wave.ts';
import { Lattice } from './lattice.ts';
import { opening } from './opening.ts';
import type { Problem } from './problem.ts';

/** The wave that flags, borders and weights leave, before anything is pinned. */
export function firstWave(problem: Problem, propagates = true): Wave {
  const {
    rules,
    size,
    wrap,
    weights = rules.weights,
    boundary = rules.boundary,
    extras = new Map<number, number[]>(),
  } = problem;
  const { domains, odds } = compile(rules, weights);
  const lattice = new Lattice(size, wrap);
  const offered = [...weights.keys()].filter((tile) => weights[tile] > 0);
  const cells = opening(domains, lattice, { ...rules, boundary }, [offered, ...extras.values()].flat(), propagates);
  if (extras.size > 0) {
    const usual = domains.of(offered);
    for (let cell = 0; cell < cells.length; cell++) {
      const tiles = extras.get(cell);
      cells[cell] = domains.intersect(cells[cell], tiles ? domains.of([...offered, ...tiles]) : usual);
    }
  }
  const wave = new Wave(domains, odds, lattice, cells);
  if (problem.isThorough) wave.cut = domains.tileCount;
  return wave;
}

/** Applies held cells and pins, and lets every cell with one tile left have its effect. False at a conflict. */
export function settleStart(wave: Wave, { pins = new Map(), hold }: Problem): boolean {
  const { domains } = wave;
  hold?.(wave);
  if (!wave.propagateSingles()) return false;
  for (const [cell, tiles] of pins) if (!wave.narrow(cell, domains.of(tiles))) return false;
  return wave.propagate();
}
