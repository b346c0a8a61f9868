// Rivers, which rise in a pool, fall down the terraces and end in the sea.
import type { Side } from '#model';
import type { ModuleDesign } from '../modelling/index.ts';
import { CLIFFS, COASTS, descentsOf, level, moduleOn } from './plots.ts';
import { HEX, HILL, type Level, LOWLAND, UPLAND } from './style.ts';
import { bridge, SIXTH, watermill } from './works.ts';

const STRAIGHT: Side[] = ['west', 'east'];
const COURSES: Record<string, Side[]> = {
  straight: STRAIGHT,
  left: ['southwest', 'east'],
  right: ['northwest', 'east'],
};
const WEIGHT = 0.012;
const BANKS = { trees: 0.35, rocks: 0.1 };

const reachesOn = (on: Level): ModuleDesign[] => [
  ...Object.entries(COURSES).map(([course, river]) =>
    moduleOn(`${on.name}-river-${course}`, { ...level(on), river }, { cover: BANKS, tags: ['river'], weight: WEIGHT }),
  ),
  ...(['northeast', 'southeast'] as const).map((side) =>
    moduleOn(
      `${on.name}-bridge-${side}`,
      { ...level(on), river: STRAIGHT, road: [side, HEX.opposite(side) as Side] },
      {
        building: bridge.turn(SIXTH * HEX.turnBetween('east', side)).move(0, on.height, 0),
        tags: ['river', 'road', 'bridge'],
        weight: WEIGHT,
      },
    ),
  ),
];

const springs = [HILL, UPLAND].map((on) =>
  moduleOn(
    `${on.name}-spring`,
    { ...level(on), river: ['east'], pond: 1.8 },
    { cover: { pines: 0.6 }, tags: ['river', 'spring'], weight: WEIGHT / 4 },
  ),
);

const falls = CLIFFS.flatMap((cliff) =>
  descentsOf(cliff).map((river) =>
    moduleOn(
      `${cliff.name}-falls-${river[0]}`,
      { ...cliff, river },
      { cover: BANKS, tags: ['river', 'cliff'], weight: 8 * WEIGHT },
    ),
  ),
);

const mouths = COASTS.flatMap((coast) =>
  descentsOf(coast).map((river) =>
    moduleOn(
      `${coast.name}-mouth-${river[0]}`,
      { ...coast, river },
      { ends: [river[1]], tags: ['river', 'coast'], weight: WEIGHT },
    ),
  ),
);

const mill = moduleOn(
  'watermill',
  { ...level(LOWLAND), river: STRAIGHT },
  { building: watermill.move(0, LOWLAND.height, 0), tags: ['river', 'landmark'], weight: WEIGHT / 4 },
);

export const rivers: ModuleDesign[] = [...[LOWLAND, HILL].flatMap(reachesOn), ...springs, ...falls, ...mouths, mill];
