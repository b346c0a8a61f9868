// All that the seed decides: the colour of each column of blocks, which have terraces, and what hangs on the walls.
import {
  barrel,
  bench,
  block,
  boat,
  box,
  bush,
  COLORS,
  crate,
  cylinder,
  cypress,
  type DressingDesign,
  join,
  lamp,
  lathe,
  points,
  repeat,
  type Shape,
  tree,
} from '../modelling/index.ts';
import { arched, awning, balcony, casement, door, flowers, roundel, shuttered } from '../town/joinery.ts';
import { PALETTE } from '../town/style.ts';
import { EXPOSURES, type Exposure, lowerWall, type RoofForm, railing, roof, terrace, upperWall } from './quarters.ts';
import { FLOOR, PLASTERS, TIDE } from './style.ts';

/** Both are the same all up a column, and on all four quarters of a block, whose spots lie at its corner of the grid. */
const COLOURS = { scale: 1.7, seed: 1 };
const TERRACES = { scale: 1.3, seed: 2, min: 0.64 };

const exposures = Object.keys(EXPOSURES) as Exposure[];
const forms: RoofForm[] = [...exposures, 'valley', 'level'];

const WALLS = { upper: upperWall, lower: lowerWall };

export const wallNames = (part: keyof typeof WALLS, exposure: Exposure): string[] =>
  PLASTERS.map(([name]) => `${name}-${part}-${exposure}`);

const plastered = (['upper', 'lower'] as const).flatMap((part) =>
  exposures.flatMap((exposure) =>
    PLASTERS.map(([, plaster, max], index): [string, DressingDesign] => [
      wallNames(part, exposure)[index],
      { models: [[WALLS[part](exposure, plaster), 1]], noise: { ...COLOURS, max } },
    ]),
  ),
);

const one = (shape: Shape, rest: Omit<DressingDesign, 'models'> = {}): DressingDesign => ({
  models: [[shape, 1]],
  ...rest,
});

const SILL = 0.72;
const sill = (shape: Shape): Shape => shape.move(0, SILL, 0);
const plain = sill(casement(0.9, 1.25));

const chimney = join(
  block(0.55, 2.3, 0.55, 0.04, PALETTE.brick),
  box(0.68, 0.14, 0.68, PALETTE.coping, COLORS.iron).move(0, 2.3, 0),
);
const pot = (plant: Shape): Shape => join(cylinder(0.22, 0.4, 6, PALETTE.brick, 0.3), plant.move(0, 0.3, 0));
const parasol = join(
  cylinder(0.03, 2, 4, COLORS.white),
  lathe(points(0.95, 1.7, 0, 2.15), 8, (_, side) => (side % 2 ? PALETTE.trim : PALETTE.red)),
  cylinder(0.4, 0.06, 8, COLORS.white).move(0, 0.65, 0),
);
const fountain = lathe(
  points(1.1, 0, 1.1, 0.45, 0.9, 0.45, 0.9, 0.3, 0.18, 0.3, 0.14, 1, 0.45, 1.15, 0, 1.2),
  8,
  (band) => (band === 3 ? PALETTE.shallows : PALETTE.coping),
);
const lawn = block(2, 0.14, 2, 0.08, PALETTE.grass);
const steps = repeat(5, (step) =>
  box(0.42, FLOOR - 0.2 * step, 0.85, PALETTE.masonry, PALETTE.coping).move(0.42 * step - 0.8, -FLOOR, 0.42),
);

export const dressing: Record<string, DressingDesign> = {
  ...Object.fromEntries(plastered),
  ...Object.fromEntries(forms.map((form) => [`terrace-${form}`, one(terrace(form), { noise: TERRACES })])),
  ...Object.fromEntries(forms.map((form) => [`roof-${form}`, one(roof(form))])),
  ...Object.fromEntries(exposures.map((exposure) => [`railing-${exposure}`, one(railing(exposure))])),
  window: {
    models: [
      [plain, 5],
      [join(plain, sill(flowers(PALETTE.red))), 1],
      [sill(shuttered(PALETTE.green)), 1],
      [sill(arched(0.85, 1.3)), 0.5],
      [roundel(0.42).move(0, 1.4, 0), 0.2],
    ],
    chance: 0.9,
  },
  balcony: one(join(arched(0.9, 1.85).move(0, 0.15, 0), balcony(1.5, COLORS.iron).move(0, 0.15, 0)), { chance: 0.1 }),
  door: {
    models: [
      [door(PALETTE.blue, 1.1, 1.95), 1],
      [door(PALETTE.green, 1.1, 1.95), 1],
      [join(door(PALETTE.red, 1.1, 1.95), awning(1.7, PALETTE.red, 0.7).move(0, 2.55, 0)), 0.6],
    ],
    chance: 0.5,
  },
  'terrace-things': {
    models: [
      [parasol, 1],
      [pot(bush(1)), 2],
      [pot(cypress(2).scale(0.35)), 1],
    ],
    noise: TERRACES,
    chance: 0.4,
  },
  /** Takes the spot of a terrace that has been left bare, so that no chimney does. */
  'bare-terrace': { models: [[pot(bush(2).scale(0.6)), 1]], noise: TERRACES },
  chimney: one(chimney, { chance: 0.16 }),
  /** Tall enough to grow through a level roof, and at home on a terrace too. */
  'roof-garden': {
    models: [
      [pot(tree(3).scale(0.85)), 2],
      [pot(cypress(3).scale(0.8)), 1],
    ],
    spin: true,
  },
  garden: {
    models: [
      [join(lawn, tree(1).scale(0.8)), 2],
      [join(lawn, tree(2, PALETTE.pink).scale(0.75)), 1],
      [join(lawn, cypress(1).scale(0.8)), 1],
    ],
    chance: 0.8,
  },
  square: {
    models: [
      [fountain, 1],
      [join(lawn, tree(4).scale(0.9)), 2],
      [join(lamp(), bench().move(0, 0, 0.6)), 2],
    ],
    chance: 0.7,
  },
  quayside: {
    models: [
      [lamp(), 2],
      [join(barrel(), crate().move(0.7, 0, 0)), 1],
      [bench(), 1],
    ],
    chance: 0.22,
  },
  landing: {
    models: [
      [steps, 1],
      [
        join(
          steps,
          boat(PALETTE.red)
            .scale(0.85)
            .move(0.4, TIDE - FLOOR, 1.55),
        ),
        1,
      ],
    ],
    chance: 0.16,
  },
};
