// Cottages and what their people grow.
import {
  barrel,
  blob,
  block,
  type Color,
  crate,
  cylinder,
  join,
  lathe,
  type ModuleDesign,
  points,
  repeat,
  type Shape,
  shade,
  tree,
} from '../modelling/index.ts';
import { cottage, farmhouse, fence, hut, LIVERIES, type Livery } from './buildings.ts';
import { basisOf, FORMS } from './forms.ts';
import { weightOf } from './land.ts';
import { FLOCK, onTurf, propsOn } from './nature.ts';
import { PALETTE } from './style.ts';
import { lawn, terrain } from './terrain.ts';

/** A house on some ground, in each livery. */
export function inLiveries(
  ground: Shape,
  house: (livery: Livery) => Shape,
): Pick<ModuleDesign, 'model' | 'alternatives'> {
  const { white, ...others } = LIVERIES;
  const look = (livery: Livery): Shape[] => [ground, onTurf(house(livery))];
  return {
    model: look(white),
    alternatives: Object.fromEntries(Object.entries(others).map(([name, livery]) => [name, [look(livery), 0.5]])),
  };
}

const stores = join(barrel(), crate().turn(0.2).move(-0.75, 0, 0.1));

/** The house that fits on each form. */
const PLOTS: Record<string, (livery: Livery) => Shape> = {
  meadow: (livery) => farmhouse(livery).turn(0.12),
  'brink-side': (livery) => hut(livery).turn(1).move(0.2, 0, -1.5),
  'brink-nook': (livery) => cottage(livery).turn(0.35).scale(0.9).move(-0.45, 0, -0.45),
  'foot-corner': (livery) => hut(livery).turn(0.5).move(0.95, 0, 0.95),
};

const houses = Object.entries(PLOTS).map(
  ([plot, house]): ModuleDesign => ({
    name: `${plot}-house`,
    ...inLiveries(terrain(FORMS[plot]), house),
    ...basisOf(FORMS[plot], ['village', 'house']),
    weight: weightOf(FORMS[plot]) * 0.025,
    ...(plot === 'meadow' && { props: { stores: [onTurf(stores, 2, 1.6), 0.6] } }),
  }),
);

const tilled = block(5.2, 0.12, 5, 0.1, PALETTE.soil);

const rows = (count: number, make: (row: number) => Shape): Shape =>
  repeat(count, (row) => make(row).move(0, 0.08, 4.7 * ((row + 0.5) / count - 0.5)));

const sheaf = lathe(points(0.22, 0, 0.42, 0.6, 0, 0.95), 4, (band) => (band ? PALETTE.wheat : PALETTE.thatch));

const wheat = rows(5, (row) =>
  repeat(7, (index) => sheaf.turn(0.3 * (index + row)).move(0.68 * (index - 3), 0, 0)).roughen(row, 0.07),
);

const greens = (color: Color): Shape =>
  rows(4, (row) => repeat(5, (head) => blob(0.3, color, row + head).move(head - 2, 0.18, 0)));

const haystack = lathe(points(0.75, 0, 0.85, 0.55, 0.55, 1.2, 0, 1.65), 7, PALETTE.thatch);

const orchard = repeat(3, (index) =>
  tree(index, index ? PALETTE.blossom : shade(PALETTE.blossom, 1.2))
    .scale(0.72)
    .move(1.6, 0, 0)
    .turn((index * 4) / 3),
);

const standingStones = join(
  repeat(7, (index) =>
    block(0.5, 1.3 + 0.35 * (index % 3), 0.75, 0.14, PALETTE.darkRock)
      .roughen(index, ([, y]) => 0.06 * y)
      .move(2, 0, 0)
      .turn((index * 4) / 7),
  ),
  cylinder(0.7, 0.35, 6, PALETTE.rock),
);

/** Something that takes up a whole level cell. */
const field = (name: string, shape: Shape, tags: string[], weight: number): ModuleDesign => ({
  name,
  model: [lawn, onTurf(shape)],
  ...basisOf(FORMS.meadow, tags),
  weight,
});

export const village: ModuleDesign[] = [
  ...houses,
  field('wheat-field', join(tilled, wheat), ['village', 'farm'], 0.05),
  field(
    'kitchen-garden',
    join(tilled, greens(PALETTE.leaf), fence(5.2, 5).move(0, 0, -2.7)),
    ['village', 'farm'],
    0.03,
  ),
  field('orchard', orchard, ['village', 'farm'], 0.03),
  {
    ...field(
      'pasture',
      join(fence(4.6, 4).move(0, 0, 2.6), fence(3, 3).turn(1).move(-2.45, 0, 1)),
      ['meadow', 'farm'],
      0.6,
    ),
    props: { ...propsOn(FORMS.meadow, FLOCK), haystack: [onTurf(haystack, -1.7, -1.9), 0.5] },
  },
  field('stone-circle', standingStones, ['meadow', 'landmark'], 0.04),
];
