import { gridOf } from '../grid/grids.ts';
import { GRID_NAMES } from '../grid/tiling.ts';
import { LIMITS } from '../model/limits.ts';
import { list, number, object, refuse, whole } from '../model/readers.ts';
import type { Rules } from '../model/rules.ts';
import { Domains } from './domains.ts';
import { Odds } from './odds.ts';

/** All that has been worked out about some rules. Later runs start with it, and their results never depend on it. */
export interface Compiled {
  /** Of the allowed pairs. */
  hash: number;
  domains: Domains;
  weights: number[];
  odds: Odds;
}

const cache = new WeakMap<Rules, Compiled>();

function checkRules(rules: Rules): void {
  const { weights, allowed, boundary, between } = rules;
  if (!GRID_NAMES.includes(rules.grid ?? 'box')) refuse('rules.grid', GRID_NAMES.join(' or '), rules.grid);
  const grid = gridOf(rules);
  const { length } = list(number(0))(weights, 'rules.weights');
  whole(1, LIMITS.prototypes)(length, 'The number of tiles');
  for (const face of grid.forwardFaces)
    if (allowed?.[face]?.length !== length) refuse(`rules.allowed.${face}`, `${length} lists`, allowed?.[face]);
  const tiles = list(whole(0, length - 1));
  object({ boundary: object(grid.byFace(() => tiles)), between: tiles })({ boundary, between }, 'rules');
}

function hashPairs(rules: Rules): number {
  let hash = 0;
  for (const face of gridOf(rules).forwardFaces)
    for (const tiles of rules.allowed[face]) {
      for (let index = 0; index < tiles.length; index++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ tiles[index], 0x9e3779b1);
      hash = Math.imul(hash + 1, 0x2c1b3c6d);
    }
  return hash;
}

/** Compiles rules, or finds them compiled. Callers may have edited them since, which the hash notices. */
export function compile(rules: Rules, weights: number[] = rules.weights): Compiled {
  checkRules(rules);
  const hash = hashPairs(rules);
  const known = cache.get(rules);
  const isUsable = known?.hash === hash && !known.domains.isCrowded;
  if (isUsable && weights.every((weight, tile) => weight === known.weights[tile])) return known;
  const domains = isUsable ? known.domains : new Domains(rules);
  const compiled = { hash, domains, weights: [...weights], odds: Odds.of(domains, weights) };
  cache.set(rules, compiled);
  return compiled;
}
