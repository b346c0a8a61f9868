import { checkSize } from '../model/limits.ts';
import { compile } from './compile.ts';
import { Lattice } from './lattice.ts';
import { opening } from './opening.ts';
import type { Problem } from './problem.ts';
import { Wave } from './wave.ts';

/** The wave that flags, borders and weights leave, before anything is pinned. */
export function firstWave(problem: Problem, propagates = true): Wave {
  const { rules, size, wrap, weights = rules.weights, boundary = rules.boundary } = problem;
  checkSize(size);
  const { domains, odds } = compile(rules, weights);
  const lattice = new Lattice(size, wrap);
  const offered = [...weights.keys()].filter((tile) => weights[tile] > 0);
  const admitted = offered.length < weights.length ? admittedTiles(problem, weights) : new Map<number, number[]>();
  const cells = opening(
    domains,
    lattice,
    { ...rules, boundary },
    [...new Set([offered, ...admitted.values()].flat())],
    propagates,
  );
  if (admitted.size > 0) {
    const usual = domains.of(offered);
    for (let cell = 0; cell < cells.length; cell++) {
      const tiles = admitted.get(cell);
      cells[cell] = domains.intersect(cells[cell], tiles ? domains.unite(usual, domains.of(tiles)) : usual);
    }
  }
  const wave = new Wave(domains, odds, lattice, cells);
  if (problem.isThorough) wave.cut = domains.tileCount;
  return wave;
}

/** By cell, the tiles of weight 0 that may stand there because someone put them there. */
function admittedTiles(
  { pins = new Map(), extras = new Map(), held = [], base = [] }: Problem,
  weights: number[],
): Map<number, number[]> {
  const admitted = new Map<number, number[]>();
  const admit = (tile: number, cell: number): unknown =>
    weights[tile] === 0 && admitted.set(cell, [...(admitted.get(cell) ?? []), tile]);
  for (const [cell, tiles] of [...pins, ...extras]) for (const tile of tiles) admit(tile, cell);
  for (const tiles of [held, base]) for (let cell = 0; cell < tiles.length; cell++) admit(tiles[cell], cell);
  return admitted;
}

/** Applies held cells and pins, and lets every cell with one tile left have its effect. False at a conflict. */
export function settleStart(wave: Wave, { pins = new Map(), held }: Problem): boolean {
  const { cells, domains } = wave;
  if (held)
    for (let cell = 0; cell < cells.length; cell++)
      if (held[cell] >= 0) cells[cell] = domains.intersect(cells[cell], held[cell] + 1);
  if (!wave.propagateSingles()) return false;
  for (const [cell, tiles] of pins) if (!wave.narrow(cell, domains.of(tiles))) return false;
  return wave.propagate();
}
