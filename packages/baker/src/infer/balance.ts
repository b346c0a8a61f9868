import type { Table, World } from '#model';
import { generate } from '#solver3d';
import { census } from './census.ts';

/** What the worlds of a kit should be made of. */
export interface Aims {
  /** The modules that lie between all that is built. */
  fillers: Set<string>;
  /** The part of the bottom layer, from 0 to 1, that is left to them. */
  share: number;
  /** How often other modules should appear, against each other. Those that are left out keep their weights. */
  mix: Map<string, number>;
}

export interface Balance {
  /** On each module's weight. */
  factors: Map<string, number>;
  /** The part of the mix, from 0 to 1, that a world shows on average once the weights are settling. A barren one shows none. */
  variety: number;
}

/** How many sample worlds are made. Each moves the weights less than the one before. */
const ROUNDS = 12;
/** The most that one world moves the fillers' weights. */
const STEP = 3;
/** The power of its shortfall by which a module of the mix is raised. One world holds too few of each to trust. */
const TRUST = 0.35;
/** A module that seldom fits is raised no further, or it would take over wherever it does. */
const HIGHEST = 4;
/** A world whose fillers have more than ten times their odds shows next to nothing else. */
const BARREN = 0.1;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** By what factor the odds of the fillers fell short in a world. */
function lackOfFillers({ size, cells, palette }: World, { fillers, share }: Aims): number {
  const area = size[0] * size[2];
  const filled = cells.slice(0, area).filter((entry) => fillers.has(palette[entry].module)).length;
  return ((share / (1 - share)) * (area - filled + 1)) / (filled + 1);
}

/**
 * Finds the weights under which a table's worlds come near some aims; none if its recipe fails.
 * A weight only says how a module fares where it fits, so how often it appears has to be found by trying.
 */
export function balance(table: Table, aims: Aims): Balance | undefined {
  const { fillers, mix } = aims;
  const factors = new Map<string, number>();
  const varieties: number[] = [];
  const factorOf = (name: string): number => factors.get(name) ?? 1;
  for (let round = 0; round < ROUNDS; round++) {
    const weights = table.rules.weights.map((weight, tile) => weight * factorOf(table.prototypes[tile].module));
    const { world } = generate({ ...table, rules: { ...table.rules, weights } }, { ...table.recipe, seed: round });
    if (!world) return undefined;
    const counts = census(world);
    const missing = [...mix.keys()].filter((name) => !counts.has(name));
    const lack = lackOfFillers(world, aims);
    if (round >= ROUNDS / 2) varieties.push(lack < BARREN ? 0 : 1 - missing.length / Math.max(1, mix.size));

    const pace = 1 - round / ROUNDS;
    const step = Math.max(1 / STEP, Math.min(STEP, lack));
    for (const name of fillers) factors.set(name, factorOf(name) * step ** pace);
    const scale = sum([...mix.keys()].map((name) => counts.get(name) ?? 0)) / sum([...mix.values()]);
    for (const [name, part] of mix) {
      const shortfall = (part * scale + 1) / ((counts.get(name) ?? 0) + 1);
      factors.set(name, Math.min(HIGHEST, factorOf(name) * shortfall ** (TRUST * pace)));
    }
  }
  return { factors, variety: sum(varieties) / varieties.length };
}
