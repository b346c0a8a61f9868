import { InputError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import type { Rules } from '../model/rules.ts';
import { Adjacency } from './adjacency.ts';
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

function checkRules({ weights, allowed, boundary = {}, between = [] }: Rules): void {
  if (
    !Array.isArray(weights) ||
    weights.length === 0 ||
    !weights.every((weight) => weight >= 0 && Number.isFinite(weight))
  )
    throw new InputError('Rules: "weights" must list a number of at least 0 for each tile.');
  if (weights.length > LIMITS.prototypes)
    throw new InputError(`Rules: ${weights.length} tiles are past the limit of ${LIMITS.prototypes}.`);
  for (const face of ['east', 'top', 'south'] as const)
    if (allowed?.[face]?.length !== weights.length)
      throw new InputError(`Rules: "allowed.${face}" must hold one list for each of the ${weights.length} tiles.`);
  for (const [name, tiles] of Object.entries({ ...boundary, between }))
    for (const tile of tiles ?? [])
      if (weights[tile] === undefined)
        throw new InputError(`Rules: "${name}" names tile ${tile}, which does not exist.`);
}

export function hashPairs({ allowed }: Rules): number {
  let hash = 0;
  for (const lists of [allowed.east, allowed.top, allowed.south])
    for (const list of lists) {
      for (let index = 0; index < list.length; index++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ list[index], 0x9e3779b1);
      hash = Math.imul(hash + 1, 0x2c1b3c6d);
    }
  return hash;
}

/** Compiles rules, or finds them compiled. Callers may have edited them since, which the hash notices. */
export function compile(rules: Rules, weights: number[] = rules.weights): Compiled {
  checkRules(rules);
  const hash = hashPairs(rules);
  let compiled = cache.get(rules);
  if (
    compiled?.hash !== hash ||
    compiled.domains.isCrowded ||
    weights.some((weight, tile) => weight !== compiled?.weights[tile])
  ) {
    const known = compiled?.hash === hash ? compiled.domains : undefined;
    const domains = known && !known.isCrowded ? known : new Domains(known?.adjacency ?? new Adjacency(rules));
    compiled = { hash, domains, weights: [...weights], odds: new Odds(domains, weights) };
    cache.set(rules, compiled);
  }
  return compiled;
}
