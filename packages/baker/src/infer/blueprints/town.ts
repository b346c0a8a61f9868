// Parts of buildings: houses are put together, and stand along streets among gardens and squares.
import { Random, type Spot, type Transform } from '#model';
import type { Kit, Placed } from '../../schema/kit.ts';
import { best, range } from '../pack/lists.ts';
import { spanOf } from '../pack/model.ts';
import { type Model, withRole } from '../pack/pack.ts';
import { silhouetteOf } from '../pack/panel.ts';
import type { Role } from '../pack/roles.ts';
import { SECTION, SPOILT, says } from '../pack/words.ts';
import type { Blueprint, Design } from './blueprint.ts';
import { buildHouse } from './houses.ts';
import { type Paving, PLOT, PLOT_TILES } from './paving.ts';
import { frontOfFurniture, lengthwise, moved, raised, standing } from './placing.ts';
import type { Roof } from './roofs.ts';
import { dressBuildings, looseModels, weighed } from './scenery.ts';
import { dressLamps, GROWN } from './settlement.ts';
import type { Walls } from './walls.ts';
import { openSides } from './ways.ts';

const SIZE = 10;
const STREETS = [
  { name: 'street', open: [true, false, true, false], weight: 1 },
  { name: 'street corner', open: [true, true, false, false], weight: 0.2 },
  { name: 'street fork', open: [true, true, true, false], weight: 0.6 },
  { name: 'crossroads', open: [true, true, true, true], weight: 0.2 },
  { name: 'dead end', open: [true, false, false, false], weight: 0.001 },
];
/** The houses that are tried: tiles along the street, tiles deep, and storeys. */
const SHAPES = [
  [3, 2, 2],
  [2, 2, 2],
  [3, 2, 1],
  [2, 2, 3],
  [3, 2, 3],
  [2, 2, 1],
  [3, 1, 1],
  [2, 1, 2],
  [3, 2, 2],
  [2, 2, 2],
  [1, 1, 3],
  [3, 3, 2],
  [3, 2, 1],
  [2, 2, 2],
];

/** The sides of a plot that may lie on a street, where 2 is the south. With no more than these, a block is two plots deep. */
const FRONTS = [[2], [1, 2], []];

/** In tiles: the widest of each thing that has room where it is put. A wider building than a stall needs a square. */
const WIDEST = { tree: 1.35, goods: 0.96, vehicle: 2, stall: 1.1 };
/** In tiles from the middle of a cell, whose edge is at 1.5. */
const OUT = { fence: 1.38, lamp: 1.3, stall: 0.85, vehicle: 0.5 };
/** A house stands so many tiles back from the street, so that its eaves and steps stay on its plot. */
const SETBACK = 0.2;
/** The part of the map that streets take. */
const STREET_SHARE = 0.3;
/** A cell is as high as so many storeys: the tallest house, and its roof. */
const CELL_STOREYS = 4;

type TownDressing = ReturnType<typeof townDressing>;
type Lot = Pick<Design, 'pieces' | 'spots'> & { name: string; weight: number; isGreen?: boolean };

/** A banister rises toward one end, and a fence doesn't. */
function isLevelTopped(model: Model): boolean {
  const rows = silhouetteOf(model, model.panel?.axis ?? 2);
  const [left, right] = [0, -1].map((end) => rows.findLastIndex((row) => row.at(end)));
  return Math.abs(left - right) < rows.length / 4;
}

/** Dressing for what stands about in a town, by the room that it needs. */
function townDressing(blueprint: Blueprint) {
  const { pack, unit } = blueprint;
  const dress = (
    name: string,
    roles: Role[],
    widest: number,
    options: { chance?: number; spin?: boolean },
    turn = frontOfFurniture,
  ): string[] =>
    blueprint.dress(name, {
      models: weighed(
        looseModels(blueprint, ...roles).filter((model) => spanOf(model) <= widest * unit),
        (model) => standing(model, pack, turn(model)),
      ),
      ...options,
    });
  const fence = best(
    withRole(pack, 'fence').filter(
      (model) =>
        model.panel && !model.panel.isBlock && isLevelTopped(model) && !says(model, SECTION) && !says(model, SPOILT),
    ),
    (model) => 3 * +says(model, 'fence hedge') - model.words.length + (model.panel?.cover ?? 0) / 2,
  );
  return {
    trees: dress('trees', ['tree'], WIDEST.tree, { chance: 0.6, spin: true }),
    goods: dress('goods', ['prop', 'furniture', 'plant'], WIDEST.goods, { chance: 0.25 }),
    vehicles: dress('vehicles', ['vehicle'], WIDEST.vehicle, { chance: 0.15 }, lengthwise),
    stalls: dressBuildings(blueprint, 'stalls', looseModels(blueprint, 'building'), WIDEST.stall),
    centrepieces: dressBuildings(
      blueprint,
      'centrepieces',
      looseModels(blueprint, 'building').filter(
        (model) => spanOf(model) > WIDEST.stall * unit && says(model, 'fountain well'),
      ),
      PLOT,
    ),
    lamps: dressLamps(blueprint, 0.8),
    fences: blueprint.dress('fences', {
      models: fence ? [standing(fence, pack, fence.panel?.axis === 0 ? 90 : 0)] : [],
    }),
  };
}

/** A spot so many tiles east and south of the middle of a plot. */
const spotAt = (unit: number, dressing: string[], x: number, z: number, rotation = 0): Spot => ({
  dressing,
  offset: [x * unit, 0, z * unit],
  rotation,
});

/** A house of each of `SHAPES` that the pack can roof. */
function housesOf(blueprint: Blueprint, walls: Walls[], roofs: Roof[], dressing: TownDressing): Lot[] {
  const { unit } = blueprint;
  const random = new Random(1);
  const backyard = PLOT_TILES.filter(([, z]) => z === -1).map(([x, z]) =>
    spotAt(unit, [...dressing.trees, ...dressing.goods], x, z - 0.05, 180),
  );
  return SHAPES.flatMap(([width, depth, storeys], style): Lot[] => {
    const fits = roofs.map((roof) => roof(width, depth)).filter((pieces) => pieces !== undefined);
    // Blocks have flat tops of their own, so every third house of them goes without a roof, as do those that none fits.
    const isRoofless = walls[0].isBlock && (style % 3 === 0 || fits.length === 0);
    const roof = isRoofless ? [] : fits[style % fits.length];
    if (!roof) return [];
    const [lower, upper] = [random.below(walls.length), random.below(walls.length)].map((index) => walls[index]);
    const house = buildHouse(blueprint, {
      width,
      depth,
      roof,
      style,
      storeys: range(storeys).map((storey) => (storey === 0 || lower.isBlock ? lower : upper)),
    });
    const place: Transform = { offset: [0, 0, (Math.max(0, PLOT - depth - 2 * SETBACK) * unit) / 2] };
    const shift = <Thing extends Transform>(things: Thing[]): Thing[] => things.map((thing) => moved(thing, place));
    return [
      {
        name: `house ${width} by ${depth}`,
        pieces: shift(house.pieces),
        spots: [...shift(house.spots), ...(depth === 1 ? backyard : [])],
        weight: 1,
      },
    ];
  });
}

/** What can stand on a plot, with the street to its south. */
function lotsOf(blueprint: Blueprint, walls: Walls[], roofs: Roof[], dressing: TownDressing): Lot[] {
  const at = spotAt.bind(undefined, blueprint.unit);
  const houses = housesOf(blueprint, walls, roofs, dressing);
  if (houses.length === 0)
    blueprint.lacks.push('No roof can be put together from the models that are taken for roofs.');
  // A garden's fence leaves a gap in the middle of its front and of its back.
  const fence = range(4).flatMap((side) =>
    [-1, 0, 1]
      .filter((x) => x !== 0 || side % 2 === 1)
      .map((x) => moved(at(dressing.fences, x, OUT.fence), { rotation: 90 * side })),
  );
  const garden = [
    at(dressing.trees, -0.62, -0.6),
    at(dressing.trees, 0.66, -0.55),
    at(dressing.trees, -0.6, 0.66),
    at([...dressing.goods, ...dressing.trees], 0.65, 0.65),
    ...fence,
  ];
  const market = PLOT_TILES.filter(([x, z]) => x !== 0 && z !== 0).map(([x, z]) =>
    at([...dressing.stalls, ...dressing.goods], OUT.stall * x, OUT.stall * z, z > 0 ? 180 : 0),
  );
  const lots: Lot[] = [
    ...houses.map((house) => ({ ...house, weight: 1 / houses.length })),
    { name: 'garden', spots: garden, weight: dressing.trees.length > 0 ? 0.15 : 0.01, isGreen: true },
    { name: 'market', spots: market, weight: dressing.stalls.length + dressing.goods.length > 0 ? 0.07 : 0 },
    { name: 'square', spots: [at(dressing.centrepieces, 0, 0)], weight: 0.03 * dressing.centrepieces.length },
  ];
  return lots.filter(({ weight }) => weight > 0);
}

export function buildTown(blueprint: Blueprint, walls: Walls[], roofs: Roof[], paving?: Paving): Kit {
  const { grid, unit, constraints } = blueprint;
  const dressing = townDressing(blueprint);
  const { top = 0, roadTop = 0 } = paving ?? {};
  if (!paving) blueprint.lacks.push('There is no flat tile to pave the town with.');
  const junctions = STREETS.slice(1).map(({ name }) => name);
  for (const { name, open, weight } of STREETS) {
    const isStraight = name === 'street';
    const furniture: Spot[] = [
      { dressing: dressing.lamps, offset: [OUT.lamp * unit, top, 0], rotation: -90 },
      { dressing: dressing.vehicles, offset: [-OUT.vehicle * unit, roadTop, 0] },
    ];
    blueprint.add(name, {
      sides: open.map((isOpen) => (isOpen ? 'street' : 'frontage>')),
      walkable: openSides(grid, open),
      pieces: paving?.street(open),
      spots: isStraight ? furniture : [],
      weight: weight * GROWN,
      tags: ['street'],
      // Junctions keep apart, and off the edge of the map, so that there is room for houses all round them.
      ...(!isStraight && {
        flags: ['inside'],
        exclude: Object.fromEntries(openSides(grid, open).map((side) => [side, junctions])),
      }),
    });
  }
  for (const { name, pieces = [], spots = [], weight, isGreen } of lotsOf(blueprint, walls, roofs, dressing)) {
    const ground: Placed[] = (isGreen ? paving?.lawn : paving?.yard) ?? [];
    const lot = {
      pieces: [...ground, ...pieces.map((piece) => raised(piece, top))],
      spots: spots.map((spot) => raised(spot, top)),
    };
    for (const front of FRONTS)
      blueprint.add(name, {
        ...lot,
        sides: range(4).map((side) => (front.includes(side) ? 'frontage<' : 'yard')),
        weight: weight * (front.length > 0 ? GROWN : isGreen ? 4 : 1),
      });
  }
  constraints.push({ type: 'grow', modules: ['#street'], share: STREET_SHARE }, { type: 'connected' });
  return blueprint.kit([PLOT * unit, CELL_STOREYS * walls[0].height, PLOT * unit], { size: [SIZE, 1, SIZE] });
}
