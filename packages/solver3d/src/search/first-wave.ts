import { byKey, MAP_SIDES } from '../grid/faces.ts';
import { gridOf } from '../grid/grids.ts';
import { Lattice } from '../grid/lattice.ts';
import { compile } from '../kernel/compile.ts';
import { Wave } from '../kernel/wave.ts';
import { opening } from './opening.ts';
import { QUICK } from './policy.ts';
import type { Problem } from './problem.ts';

/** The wave that flags, borders and weights leave, before anything is pinned. */
export function firstWave(problem: Problem, effort = QUICK, propagates = true): Wave {
  const {
    rules,
    weights = rules.weights,
    boundary = byKey(MAP_SIDES, () => rules.boundary),
    extras = new Map<number, number[]>(),
    base,
  } = problem;
  const { domains, odds } = compile(rules, weights);
  const lattice = new Lattice(gridOf(rules), problem.size, problem.wrap, problem.origin);
  // An edit may bring any tile into a finished grid.
  const usual = [...weights.keys()].filter((tile) => weights[tile] > 0 || base);
  const offered = [...new Set([usual, ...extras.values()].flat())];
  const cells = opening(
    domains,
    lattice,
    { offered, boundary, between: rules.between },
    effort.borderDepth,
    propagates,
  );
  if (offered.length > usual.length) {
    const usualDomain = domains.of(usual);
    for (let cell = 0; cell < cells.length; cell++) {
      const tiles = extras.get(cell);
      cells[cell] = domains.intersect(cells[cell], tiles ? domains.unite(usualDomain, domains.of(tiles)) : usualDomain);
    }
  }
  const wave = new Wave(domains, odds, lattice, cells);
  if (problem.isThorough) wave.cut = domains.tileCount;
  return wave;
}

/** Applies held cells and pins, and lets every cell with one tile left have its effect. False at a conflict. */
export function settleStart(wave: Wave, { pins = new Map(), held = [] }: Problem): boolean {
  const { cells, domains } = wave;
  for (let cell = 0; cell < held.length; cell++)
    if (held[cell] >= 0) cells[cell] = domains.intersect(cells[cell], held[cell] + 1);
  if (!wave.propagateSingles()) return false;
  for (const [cell, tiles] of pins) if (!wave.narrow(cell, domains.of(tiles))) return false;
  return wave.propagate();
}
