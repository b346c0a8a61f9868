// The sea, and land with no road or river on it.
import { type ModuleDesign, range, rock, sailboat } from '../modelling/index.ts';
import { type Chances, LOOKS } from './cover.ts';
import type { Plot } from './ground.ts';
import { CLIFFS, COASTS, groundOf, level, moduleOn, type Slope, type Use } from './plots.ts';
import { HILL, type Level, LOWLAND, PALETTE, SEA, UPLAND } from './style.ts';
import { field, mountain, paddock } from './works.ts';

export const MEADOW: Chances = { trees: 0.12, rocks: 0.06 };

const woodOn = ({ upper }: Plot, chance = 0.92): Chances => (upper === UPLAND ? { pines: chance } : { wood: chance });

const otherLooks = (slope: Slope): Use['alternatives'] =>
  Object.fromEntries(range(LOOKS - 1).map((index) => [index + 1, [groundOf(slope, index + 1), 1]]));

const bareAndWooded = (name: string, plot: Plot, use: Use): ModuleDesign[] => [
  moduleOn(name, plot, { ...use, cover: MEADOW }),
  moduleOn(`${name}-wood`, plot, { ...use, tags: [...(use.tags ?? []), 'wood'], weight: 0.1, cover: woodOn(plot) }),
];

const farmsOn = (on: Level): ModuleDesign[] => [
  moduleOn(`${on.name}-field`, level(on), {
    building: field(PALETTE.wheat, 0.55).move(0, on.height, 0),
    alternatives: { greens: [[groundOf(level(on)), field('#6fa548', 0.35).move(0, on.height, 0)], 0.45] },
    tags: ['farm'],
    weight: 0.05,
  }),
  moduleOn(`${on.name}-pasture`, level(on), {
    building: paddock.move(0, on.height, 0),
    cover: { sheep: 0.6 },
    tags: ['farm'],
    weight: 0.02,
  }),
];

export const land: ModuleDesign[] = [
  moduleOn('sea', level(SEA), {
    tags: ['water'],
    props: {
      boat: [sailboat(PALETTE.red).scale(1.2).move(-2, 0, 1), 0.012],
      reef: [rock(1.1, 3, PALETTE.wetRock).move(3.5, 0, -2), 0.02],
    },
  }),
  ...[LOWLAND, HILL, UPLAND].flatMap((on) => bareAndWooded(on.name, level(on), {})),
  ...COASTS.flatMap((coast) =>
    bareAndWooded(coast.name, coast, { alternatives: otherLooks(coast), tags: ['coast'] }).slice(
      0,
      coast.raised > 2 ? 2 : 1,
    ),
  ),
  ...CLIFFS.flatMap((cliff) => bareAndWooded(cliff.name, cliff, { alternatives: otherLooks(cliff), tags: ['cliff'] })),
  ...[LOWLAND, HILL].flatMap(farmsOn),
  moduleOn('mountain', level(UPLAND), {
    building: mountain(0).move(0, UPLAND.height, 0),
    alternatives: Object.fromEntries(
      [1, 2].map((seed) => [seed, [[groundOf(level(UPLAND)), mountain(seed).move(0, UPLAND.height, 0)], 1]]),
    ),
    cover: { pines: 0.2 },
    tags: ['mountain'],
    weight: 0.1,
  }),
];
