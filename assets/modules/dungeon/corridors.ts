// Corridors, in the rock and along its cliffs.
import type { Side } from '../modelling/box.ts';
import { allCorners, barrel, type ModuleDesign, type Shape } from '../modelling/index.ts';
import { dressed, floorOf, type Plan, RUBBLE, rulesOf, shellOf } from './carve.ts';
import { brazier, candles, torch } from './fire.ts';
import { banner } from './furniture.ts';
import { archway } from './masonry.ts';
import { CORRIDOR } from './paving.ts';
import { CLOCKWISE } from './plan.ts';
import { bones, chest, statue } from './relics.ts';
import { mushrooms } from './rock.ts';
import { FLOOR, INNER, PALETTE, WALL_LINE } from './style.ts';

const onFloor = (shape: Shape, x = 0, z = 0): Shape => shape.move(x, FLOOR, z);

const westTorch = onFloor(torch().turn(1), -INNER);

interface Corridor extends Plan, Pick<ModuleDesign, 'weight' | 'mirror'> {
  dressings: Record<string, Shape>;
  /** The sides along which it runs against rock. */
  flanks?: Side[];
}

const IN_ROCK: Plan['corners'] = allCorners('rock');
const ON_LEDGE: Plan['corners'] = ['rock', 'air', 'air', 'rock'];

const CORRIDORS: Record<string, Corridor> = {
  corridor: {
    corners: IN_ROCK,
    ways: ['north', 'south'],
    weight: 8,
    flanks: ['east', 'west'],
    dressings: {
      torch: westTorch,
      arch: archway(),
      bones: onFloor(bones(3).scale(0.8), 0.65, 1.2),
    },
  },
  'corridor-bend': {
    corners: IN_ROCK,
    ways: ['east', 'south'],
    weight: 2,
    dressings: { torch: westTorch, mushrooms: onFloor(mushrooms(0.6, PALETTE.water), -0.7, -0.7) },
  },
  'corridor-fork': { corners: IN_ROCK, ways: ['north', 'east', 'south'], weight: 4, dressings: { torch: westTorch } },
  'corridor-crossing': {
    corners: IN_ROCK,
    ways: CLOCKWISE,
    weight: 0.5,
    dressings: { candles: onFloor(candles(), 0.9, 0.9) },
  },
  'corridor-end': {
    corners: IN_ROCK,
    ways: ['south'],
    weight: 0.05,
    dressings: {
      chest: onFloor(chest(), 0, -0.75),
      shrine: onFloor(statue(PALETTE.trim), 0, -0.7),
    },
  },
  ledge: {
    corners: ON_LEDGE,
    ways: ['north', 'south'],
    weight: 2,
    flanks: ['west'],
    dressings: {
      torch: westTorch,
      barrel: onFloor(barrel(), -0.9, 1.2),
      banner: onFloor(banner(PALETTE.red).turn(1), -INNER),
    },
  },
  'ledge-bend': {
    corners: ['air', 'air', 'rock', 'air'],
    ways: ['east', 'south'],
    weight: 0.5,
    dressings: { brazier: onFloor(brazier(), -0.7, -0.7) },
  },
  'ledge-turn': {
    corners: ON_LEDGE,
    ways: ['west', 'south'],
    weight: 1.5,
    mirror: true,
    dressings: { candles: onFloor(candles(), 0.9, -0.9) },
  },
  'ledge-fork': {
    corners: ON_LEDGE,
    ways: ['north', 'west', 'south'],
    weight: 1,
    dressings: { brazier: onFloor(brazier(), 0.85) },
  },
  'ledge-mouth': {
    corners: ['rock', 'rock', 'air', 'rock'],
    ways: ['north', 'south'],
    weight: 2,
    mirror: true,
    dressings: { torch: westTorch },
  },
  bridgehead: {
    corners: ['air', 'air', 'rock', 'rock'],
    ways: ['north', 'south'],
    weight: 6,
    dressings: { arch: archway().move(0, 0, -WALL_LINE) },
  },
};

const namesWhere = (test: (corridor: Corridor) => unknown): string[] =>
  Object.keys(CORRIDORS).filter((name) => test(CORRIDORS[name]));

const TURNING = namesWhere(
  ({ ways = [] }) => ways.length > 1 && ways.some((side) => side === 'east' || side === 'west'),
);
const FLANKED = namesWhere(({ flanks }) => flanks);

/** No turn follows another at once, and no two corridors run side by side. That keeps knots and ladders out. */
function exclusionsOf(name: string, { ways = [], flanks = [] }: Corridor): ModuleDesign['exclude'] {
  if (TURNING.includes(name)) return Object.fromEntries(ways.map((side) => [side, TURNING]));
  return flanks.length ? Object.fromEntries(flanks.map((side) => [side, FLANKED])) : undefined;
}

export const corridors: ModuleDesign[] = Object.entries(CORRIDORS).map(([name, corridor]) => ({
  name,
  ...dressed([shellOf(corridor), floorOf(corridor, CORRIDOR)], corridor.dressings),
  ...rulesOf(corridor),
  weight: corridor.weight,
  mirror: corridor.mirror,
  tags: ['corridor'],
  props: { rubble: [RUBBLE, 0.15] },
  exclude: exclusionsOf(name, corridor),
}));
