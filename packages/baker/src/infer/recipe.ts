import { formatSocket, type Recipe, SIDES, type Table, type World } from '#model';
import { generate } from '#solver3d';
import type { Labelled } from './label.ts';

/** The part of a world's ground that is left to the background. */
const BACKGROUND_SHARE = 0.68;
/** How many times the range of factors, from 1/16 to 16, is halved. */
const ROUNDS = 5;
const SEEDS = [0, 1];

/** Recipes for a new kit, the best-looking first: one network of roads that stay on the map, as far as the kit can. */
export function recipesFor(isLayered: boolean, background: Labelled | undefined, hasRoads: boolean): Recipe[] {
  if (isLayered) return [{ size: [16, 6, 16], groundFirst: true }];
  // Entropy order would follow the roads, and crowd them together.
  const open: Recipe = { size: [20, 1, 20], order: 'scanline' };
  if (!background) return [open];
  const bordered = {
    ...open,
    border: Object.fromEntries(SIDES.map((side) => [side, formatSocket(background.socket)])),
  };
  return [...(hasRoads ? [{ ...bordered, constraints: [{ type: 'connected' as const }] }] : []), bordered, open];
}

function groundShare({ size, cells, palette }: World, fillers: Set<string>): number {
  const ground = cells.slice(0, size[0] * size[2]);
  return ground.filter((entry) => fillers.has(palette[entry].module)).length / ground.length;
}

/** By what factor to raise the weights of `fillers` so that they take their share of sample worlds; none if those fail. */
export function balance(table: Table, recipe: Recipe, fillers: Set<string>): number | undefined {
  let factor = 1;
  for (let round = 0; round < ROUNDS; round++) {
    const weights = table.rules.weights.map(
      (weight, tile) => weight * (fillers.has(table.prototypes[tile].module) ? factor : 1),
    );
    const trial = { ...table, rules: { ...table.rules, weights } };
    let share = 0;
    for (const seed of SEEDS) {
      const { world } = generate(trial, { ...recipe, seed: round * SEEDS.length + seed });
      if (!world) return undefined;
      share += groundShare(world, fillers) / SEEDS.length;
    }
    factor *= 4 ** (Math.sign(BACKGROUND_SHARE - share) / 2 ** round);
  }
  return factor;
}
