// Roads, and the buildings along them.
import type { Spot, Vec3 } from '#model';
import { facetsOf } from '../../geometry/rays.ts';
import type { Placed } from '../../schema/kit.ts';
import { mean, range } from '../pack/lists.ts';
import { spanOf } from '../pack/model.ts';
import { type Model, type TileModel, tilesWithRole } from '../pack/pack.ts';
import { isAlike, isLevelWith, middleOf, sampleAt, typicalOf } from '../pack/tile.ts';
import { says } from '../pack/words.ts';
import type { Blueprint, Design } from './blueprint.ts';
import type { Ground } from './grounds.ts';
import { type Land, onLand, undergrowth } from './land.ts';
import {
  anchored,
  footprintOf,
  frontOfBuilding,
  lengthwise,
  moved,
  raised,
  standing,
  tilesAcross,
  toward,
} from './placing.ts';
import { dressBuildings, looseModels, strew, weighed } from './scenery.ts';
import { stackTowers } from './towers.ts';
import { type Course, courseOf, openSides, type Way, type WayPiece, weighPieces } from './ways.ts';

/** Roads should run far, and seldom end. */
const ROAD_WEIGHTS: Record<Course, number> = {
  straight: 1,
  bend: 0.35,
  fork: 0.16,
  crossing: 0.04,
  end: 0.03,
  hairpin: 1e-4,
  knot: 1e-4,
};
/** Roads and their plots are so light that they only come where they are grown, and where a road asks for a plot. */
export const GROWN = 1e-5;
/** A building up to so many cells wide stands in one. */
const ONE_CELL = 1.16;

/** Two surfaces so far apart, in cells, don't flicker. */
const CLEARANCE = 0.003;
/** A map has at least so many buildings of several cells, if the pack has as many. */
const LARGE_BUILDINGS = 5;
/** A building whose rim lies so near the level of the ground, in cells, brings its own tile. */
const PLINTH = 0.12;

const isSign = (model: Model): boolean => !model.isChosen && says(model, 'sign');

/** A lamp with its post on the origin and its arm to the south. */
export function planted(model: Model): Placed {
  const { mesh, size } = model;
  const feet = facetsOf(mesh).filter(({ middle }) => middle[1] < mesh.min[1] + size[1] / 2);
  const [x, z] = [0, 2].map((axis) => mean(feet.map(({ middle }) => middle[axis])) || 0);
  const [east, south] = [(mesh.min[0] + mesh.max[0]) / 2 - x, (mesh.min[2] + mesh.max[2]) / 2 - z];
  const isLeaning = Math.hypot(east, south) > spanOf(model) / 5;
  const rotation = isLeaning ? -90 * Math.round(Math.atan2(east, south) / (Math.PI / 2)) : lengthwise(model);
  return anchored(model, [x, mesh.min[1], z], rotation);
}

export function dressLamps(blueprint: Blueprint, chance: number): string[] {
  const lamps = looseModels(blueprint, 'light').filter(
    (model) => model.isChosen || !says(model, 'traffic cross triple'),
  );
  const signs = looseModels(blueprint, 'prop').filter((model) => isSign(model) && spanOf(model) < blueprint.unit / 3);
  return [
    ...blueprint.dress('lamps', { models: weighed(lamps, planted), chance }),
    ...blueprint.dress('signs', { models: weighed(signs, planted), chance: chance / 4 }),
  ];
}

/** A lamp on one flank of a straight piece, leaning over the way. */
function lampSpots(blueprint: Blueprint, { model, open }: WayPiece, land: Land): Spot[] {
  const { grid, unit, pack } = blueprint;
  const flank = grid.sides[open.indexOf(false)];
  const [x, , z] = grid.faceCentre(flank).map((value) => 0.9 * value);
  const height =
    sampleAt(model.mesh, model.tile.centre, pack.cell, x, z).height * unit + (land.lay(model).offset?.[1] ?? 0);
  const offset: Vec3 = [x * unit, Math.max(land.top, height), z * unit];
  return [{ dressing: dressLamps(blueprint, 0.5), offset, rotation: toward(grid, flank) + 180 }];
}

/** What shows a piece of a way: the piece, on the ground if it has none of its own. */
export function piecesOfWay({ model }: WayPiece, way: Way, land: Land, unit: number): Placed[] {
  const piece = land.lay(model);
  const lift = piece.offset?.[1] ?? 0;
  if (way.isLaidOver)
    return [raised(piece, land.top - way.straight.model.mesh.min[1] - lift + CLEARANCE * unit), ...land.base];
  const below = Math.min(0, lift + middleOf(way.strip).height * unit - land.top) - CLEARANCE * unit;
  return model.tile.isWhole ? [piece] : [piece, ...land.base.map((base) => raised(base, below))];
}

/** Adds a network of roads. Its straight pieces come a second time with plots along them. */
export function addRoad(blueprint: Blueprint, land: Land, way: Way, word: string, isMain: boolean): void {
  const isSharp = ({ course, open }: WayPiece): boolean =>
    course !== 'straight' && !(course === 'bend' && open.length > 4);
  const [all, sharp] = [way.pieces, way.pieces.filter(isSharp)].map((pieces) => pieces.map(({ model }) => model.name));
  // A straight piece comes between any two turns, or the road would zigzag. On hexagons, where bends may follow each
  // other and have no plots, it is also kept from running right beside itself.
  const exclusionsOf = (piece: WayPiece): Design['exclude'] =>
    Object.fromEntries(
      blueprint.grid.sides.flatMap((side, at) =>
        piece.open[at] ? (isSharp(piece) ? [[side, sharp]] : []) : piece.open.length > 4 ? [[side, all]] : [],
      ),
    );
  for (const [piece, share] of weighPieces(way.pieces, ROAD_WEIGHTS, way.isLaidOver)) {
    const { model, open, course } = piece;
    const weight = share * GROWN;
    const design = (flank: string): Design => ({
      ...land.common,
      sides: open.map((isOpen) => (isOpen ? word : flank)),
      pieces: piecesOfWay(piece, way, land, blueprint.unit),
      tags: [word],
      exclude: exclusionsOf(piece),
      ...(isMain && { walkable: openSides(blueprint.grid, open) }),
      ...(course === 'straight' && isMain && { spots: lampSpots(blueprint, piece, land) }),
    });
    const hasPlots = isMain && course === 'straight' && weight > 0;
    blueprint.add(model.name, { ...design(land.word), weight: hasPlots ? weight / 1000 : weight });
    if (hasPlots) blueprint.add(`${model.name} with plots`, { ...design('frontage>'), weight });
  }
}

/** Straight pieces with a driveway or a bay in one flank lead to nothing that we can tell, so they are only there to be pinned. */
export function addDriveways(
  blueprint: Blueprint,
  land: Land,
  road: Way,
  tiles: TileModel[],
  { surface }: Ground,
): void {
  for (const model of tiles.filter((each) => each.tile.isWhole && !road.pieces.some((piece) => piece.model === each))) {
    const open = model.tile.sides.map((side) => isAlike(side, road.strip));
    const isLevel = model.tile.sides.every(
      (side, at) => open[at] || side.every((sample) => isLevelWith(sample, surface)),
    );
    if (!isLevel || courseOf(open) !== 'straight') continue;
    const sides = open.map((isOpen) => (isOpen ? 'road' : land.word));
    blueprint.add(model.name, {
      ...land.common,
      sides,
      walkable: openSides(blueprint.grid, open),
      pieces: [land.lay(model)],
      weight: 0,
    });
  }
}

/** Adds buildings, both on the plots along a road and by themselves. All are tagged `village`, but empty plots. */
export function addBuildings(blueprint: Blueprint, land: Land, ground: Ground, hasRoad: boolean): void {
  const { grid, pack, unit } = blueprint;
  const all = looseModels(blueprint, 'building');
  const plinthOf = ({ tile }: TileModel): number => typicalOf(tile.sides.flat()).height - ground.surface.height;
  const onTiles = tilesWithRole(pack, 'building').filter(
    (model) => all.includes(model) && model.tile.isWhole && Math.abs(plinthOf(model)) < PLINTH,
  );
  const loose = all.filter((model) => !onTiles.some((tile) => tile === model));
  const [front] = grid.sides;
  const facing = { rotation: toward(grid, front) };
  const houses = dressBuildings(blueprint, 'buildings', loose, ONE_CELL);
  const towers = stackTowers(pack, [0, 1, 2]).filter(({ width }) => width <= ONE_CELL * unit);
  const yards = strew(
    blueprint,
    'goods',
    looseModels(blueprint, 'prop', 'vehicle', 'figure').filter((model) =>
      model.role === 'prop' ? !isSign(model) : spanOf(model) < unit / 2,
    ),
    0.5,
  );
  const lots: [string, Design][] = [
    ...houses
      .slice(0, 1)
      .map((): [string, Design] => [
        'house',
        onLand(land, { spots: [{ dressing: houses, ...facing }], weight: Math.min(1, loose.length / 8) }),
      ]),
    ...onTiles.map((model): [string, Design] => [
      model.name,
      {
        ...onLand(land, { weight: 1 / onTiles.length }),
        pieces: [moved(land.lay(model), { rotation: facing.rotation + frontOfBuilding(model) })],
      },
    ]),
    ...towers.map(({ name, pieces }): [string, Design] => [
      name,
      onLand(land, { pieces, weight: 0.15 / towers.length }),
    ]),
    ...yards.map(({ spots, share }): [string, Design] => ['yard', onLand(land, { spots, weight: 0.2 * share })]),
  ];
  const fronts = (count: number): string[] =>
    range(grid.sides.length).map((at) => (at < count ? 'frontage<' : land.word));
  for (const [name, { weight = 1, ...lot }] of lots) {
    if (all.length + towers.length > 0) blueprint.add(name, { ...lot, weight: weight * 0.002, tags: ['village'] });
    for (const count of hasRoad ? [1, 2] : [])
      blueprint.add(`${name} by the road`, {
        ...lot,
        sides: fronts(count),
        weight: (weight * GROWN) / 2,
        tags: ['plot'],
      });
  }
  for (const count of hasRoad ? [1, 2] : [])
    blueprint.add('verge', onLand(land, { sides: fronts(count), spots: undergrowth(blueprint), weight: GROWN }));

  addLarge(blueprint, land, loose);
}

/** Adds those of some buildings, and the vehicles, that take several cells. Only boxes can give them that. */
export function addLarge(blueprint: Blueprint, land: Land, buildings: Model[]): void {
  const { grid, pack, unit } = blueprint;
  const large = [
    ...buildings,
    ...looseModels(blueprint, 'vehicle').filter((model) => spanOf(model) > 1.5 * unit),
  ].filter((model) => spanOf(model) > ONE_CELL * unit && grid.sides.length === 4);
  for (const model of large) {
    const [width, depth] = footprintOf(model, 0).map((length) => Math.ceil(length / unit - 0.15));
    const base = tilesAcross(width, depth).flatMap(([x, z]) =>
      land.base.map((piece) => moved(piece, { offset: [x * unit, 0, z * unit] })),
    );
    const weight = ((model.role === 'building' ? 0.001 : 0.0003) * width * depth) / large.length;
    blueprint.add(
      model.name,
      onLand(
        { ...land, base },
        { size: [width, 1, depth], pieces: [standing(model, pack)], weight, tags: ['village', 'large'] },
      ),
    );
  }
  // They seldom find room once the ground is filling, so a few are placed first.
  if (large.length > 0)
    blueprint.constraints.push({ type: 'count', modules: ['#large'], min: Math.min(LARGE_BUILDINGS, large.length) });
}
