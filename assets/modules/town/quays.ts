// The promenade along the water, and the bridges over it.
import {
  along,
  barrel,
  bench,
  COLORS,
  CROSSINGS,
  crate,
  extrude,
  fill,
  join,
  lamp,
  lathe,
  type ModuleDesign,
  points,
  range,
  type Shape,
  sidesOf,
  tree,
  type Vec2,
  walls,
} from '../modelling/index.ts';
import { BENDS, type Bend, coping, patchOf, QUAY, roomIn } from './masonry.ts';
import { type Footing, flagstones, onGround, slab } from './paving.ts';
import { HALF, PALETTE, STREET } from './style.ts';

/** The paving on top of a bank. */
export function promenade(bend: Bend, outward = 0): Shape {
  const { edge, rest } = patchOf(bend, outward);
  return join(slab([...edge, ...rest]), flagstones(7, roomIn(bend, 0.8)), coping(edge));
}

const bollard = lathe(points(0.11, 0.3, 0.09, 0.62, 0.16, 0.68, 0.08, 0.78), 5, COLORS.iron);

const bollards = (bend: Bend): Shape =>
  walls(patchOf(bend, QUAY).edge, (length, index) =>
    along(length, bend === 'side' ? 2 : Number(index === 2), () => bollard.move(0, 0, -0.2)),
  );

const cargo = join(crate(0.7), crate(0.5).turn(0.3).move(0, 0.7, 0), barrel().move(0.8, 0, 0.05));

/** Half of a humped bridge, from the quay to the middle of the canal. */
function halfBridge(): Shape {
  const curve = (from: number, height: (part: number) => number): Vec2[] =>
    range(7).map((step) => [from + ((HALF - from) * step) / 6, height(step / 6)]);
  const deck = (lift: number): Vec2[] => curve(-1.3, (part) => STREET + lift + 1.05 * Math.sin((part * Math.PI) / 2));
  const vault = curve(QUAY + 0.1, (part) => 0.02 + 0.95 * Math.sqrt(part * (2 - part)));
  const span = (lift: number, width: number, color: string): Shape =>
    extrude([[-1.3, 0.02], ...vault, ...deck(lift).reverse()], width, color);
  const rail = extrude([...deck(0.55), ...deck(0.7).reverse()], 0.36, PALETTE.coping);
  const flank = join(span(0.55, 0.26, PALETTE.masonry), rail).move(0, 0, 1.13);
  return join(span(0, 2, PALETTE.paving), flank, flank.scale(1, 1, -1)).turn(-1);
}

/** The faces of a street that ends at a drop. The sides that cut through its `rim` meet only the same kind of rim. */
export function brink(bend: Bend, rim: string, faces: Partial<ModuleDesign['faces']>): Footing {
  const corners = fill(CROSSINGS[bend], 'street', 'air');
  const cuts = Object.entries(sidesOf(fill(CROSSINGS[bend], rim, 'air'))).filter(([, [from, to]]) => from !== to);
  return onGround(corners, { ...Object.fromEntries(cuts), ...faces });
}

const quay = (bend: Bend, faces = {}): Footing =>
  brink(bend, 'coping', { bottom: fill(CROSSINGS[bend], 'quay', 'air'), ...faces });

const PROPS: Record<Bend, ModuleDesign['props']> = {
  corner: { lamp: [lamp().move(-0.65, STREET, -0.65), 0.7] },
  side: {
    cargo: [cargo.move(-1.9, STREET, -0.4), 0.15],
    bench: [bench().move(1.5, STREET, -0.35), 0.15],
    tree: [tree(4).scale(0.66).move(0, STREET, -0.35), 0.25],
  },
  nook: { tree: [tree(5).scale(0.66).move(-0.1, STREET, -0.1), 0.5] },
};

/** The shore below settles which is used; these matter when the solver comes from above. */
const WEIGHTS: Record<Bend, number> = { corner: 4, side: 20, nook: 6 };

export const quays: ModuleDesign[] = [
  ...BENDS.map((bend) => ({
    name: `quay-${bend}`,
    model: join(promenade(bend, QUAY), bollards(bend)),
    ...quay(bend),
    weight: WEIGHTS[bend],
    tags: ['quay'],
    props: PROPS[bend],
  })),
  {
    name: 'bridge',
    model: join(promenade('side', QUAY), halfBridge()),
    ...quay('side', { south: 'bridge' }),
    walkable: ['north', 'east', 'south', 'west'],
    weight: 25,
    tags: ['quay', 'bridge'],
    exclude: { east: ['bridge'], west: ['bridge'] },
  },
];
