// Ground tiles, hexagons and terrain: open country with roads, a river, hills or a coast, as far as the pack has them.
import type { Area, ConstraintSpec } from '#model';
import { isOtherPaint } from '../../geometry/paint.ts';
import { groupBy } from '../../schema/group-by.ts';
import type { Kit } from '../../schema/kit.ts';
import { best } from '../pack/lists.ts';
import { isGreen } from '../pack/model.ts';
import { tilesWithRole } from '../pack/pack.ts';
import { isSameGround, middleOf } from '../pack/tile.ts';
import { nounOf, says } from '../pack/words.ts';
import { allRound, type Blueprint, hexColour } from './blueprint.ts';
import { barenessOf, findGrounds, type Ground } from './grounds.ts';
import { addCover, favour, gatherCover, type Land, landOf } from './land.ts';
import { addPlateau, findStep, type Step } from './relief.ts';
import { addBuildings, addDriveways, addRoad, GROWN } from './settlement.ts';
import { addRiver, addSea, findCoast, findCrossings, heightOf } from './waters.ts';
import { besideAnything, besideGround, besidePavement, findWays, type Way } from './ways.ts';

const SIZE = 20;
const CITY_SIZE = 12;
/** A tile can lie all over the map when this much of it is plain ground. */
const BARE = 0.8;
/** How many cells wide hills and lakes are. */
const HILLS = 6;
/** The part of the map that roads take. */
const ROAD_SHARE = 0.1;

export interface Landscape {
  /** The noise above which the ground is a step higher, for each step. */
  plateaus: number[];
  isIsland: boolean;
}

/** The ways that are laid over the ground, such as tunnels or stepping stones. Each keeps to models of one name. */
function findOverlays({ pack }: Blueprint): Way[] {
  const families = groupBy(tilesWithRole(pack, 'track'), ({ words }) => nounOf(words) ?? words[0]);
  return [...families.values()]
    .flatMap((family) => findWays(family, besideAnything).slice(0, 1))
    .filter(
      ({ pieces }) => pieces.some(({ course }) => course === 'end') && pieces.some(({ course }) => course === 'fork'),
    )
    .map((way) => ({ ...way, isLaidOver: true }));
}

/** What a pack has for a landscape on one ground. */
function featuresOf(blueprint: Blueprint, ground: Ground, { plateaus, isIsland }: Landscape) {
  const tiles = tilesWithRole(blueprint.pack, 'ground', 'floor', 'track');
  const atGrade = tiles.filter((model) => model.isChosen || !says(model, 'bridge ramp elevated'));
  const ways = [besideGround, besidePavement]
    .flatMap((beside) => findWays(atGrade, beside(ground.surface)))
    .filter(({ straight }) => straight.model.tile.isWhole);
  const [overlay] = findOverlays(blueprint);
  const [roads, rivers] = [false, true].map((isRiver) => ways.filter((way) => way.isRiver === isRiver));
  const pairs = roads.flatMap((road) => rivers.map((river) => ({ road, river })));
  const { road = roads[0] ?? overlay, river = rivers[0] } =
    pairs.find((pair) => findCrossings(tiles, ground, pair.river, pair.road).length > 0) ?? {};
  const isApart = ({ strip }: Way): boolean =>
    isSameGround(strip[0], ground.surface) && isOtherPaint(middleOf(strip).colour, middleOf(road.strip).colour);
  const waters = findGrounds(tiles).filter(
    ({ isWater, surface }) => isWater && surface.height <= ground.surface.height,
  );
  const shores = waters.map((water) => ({ water, coast: findCoast(tiles, ground, water) }));
  const shore = best(shores, ({ water, coast }) => (coast ? 1 : ground.surface.height - water.surface.height));
  const step = plateaus.length > 0 ? findStep(blueprint, tiles, ground) : undefined;
  return {
    tiles,
    road,
    river,
    byway: [overlay, ...roads].find((way) => way && way !== road && (way === overlay || isApart(way))),
    // A lake needs its shore, but prisms of land can stand in the sea as they are.
    sea: shore?.coast || isIsland ? shore : undefined,
    // Blocks make hills only of grass.
    step: step && ('rim' in step || isGreen(ground.surface.colour)) ? step : undefined,
  };
}

/** An island fills this much of the map's radius for sure, and up to so much where the noise is high. */
const [HEART, SHORE] = [0.72, 0.92];
const OUTLINE = { scale: 4, fade: 0.15, seed: 2 };
const ISLAND: Area[] = [{ radius: [0, HEART] }, { radius: [0, SHORE], noise: { ...OUTLINE, min: 0.42 } }];

/** Shapes the water: all round an island with a ragged outline, or in the lowest places of other country. */
function waterShapes(isIsland: boolean, hasCoast: boolean): ConstraintSpec[] {
  const lakes: Area = { radius: [0.45, 2], noise: { scale: HILLS, max: 0.3, seed: 4 } };
  if (!isIsland) return [{ type: 'shape', material: 'sea', ...lakes }];
  const sea: Area[] = [{ radius: [SHORE + 1e-3, 2] }, { radius: [HEART + 1e-3, 2], noise: { ...OUTLINE, max: 0.419 } }];
  if (hasCoast) return sea.map((area) => ({ type: 'shape', material: 'sea', ...area }));
  return [
    ...ISLAND.map((area): ConstraintSpec => ({ type: 'region', forbid: ['#sea'], ...area })),
    ...sea.map((area): ConstraintSpec => ({ type: 'region', allow: ['#sea'], ...area })),
  ];
}

/** Raises the ground where the noise is high. The middle stays low, since the roads begin there. */
function addHills(
  blueprint: Blueprint,
  land: Land,
  step: Step,
  ground: Ground,
  { plateaus, isIsland }: Landscape,
): Land {
  const levels = plateaus.map((_, at) => `level ${at + 1}`);
  const tags = levels.map((level) => `#${level}`);
  if ('block' in step)
    blueprint.constraints.push({
      type: 'region',
      weights: Object.fromEntries(tags.map((tag, at) => [tag, GROWN ** (at + 1)])),
    });
  return plateaus.reduce((below, min, at) => {
    const area: Area = {
      radius: [0.3 + 0.15 * at, isIsland ? HEART : 2],
      noise: { scale: HILLS, min, fade: 0.1, seed: 4 },
    };
    blueprint.constraints.push(
      'block' in step
        ? { type: 'region', allow: tags.slice(at), ...area }
        : { type: 'shape', material: levels[at], ...area },
    );
    return addPlateau(blueprint, below, step, ground, levels[at]);
  }, land);
}

export function buildLandscape(blueprint: Blueprint, ground: Ground, settings: Landscape): Kit {
  const { unit, constraints } = blueprint;
  const { isIsland } = settings;
  const { tiles, road, river, byway, sea, step } = featuresOf(blueprint, ground, settings);
  if (!road && !river && !step && !sea)
    blueprint.lacks.push('There is no road, river, coast or hill that joins the ground.');
  if (barenessOf(ground.bare) < BARE)
    blueprint.lacks.push(`There is no bare tile of ground, so "${ground.bare.name}" is all over the map.`);
  const hasCorners = sea?.coast !== undefined || (step !== undefined && 'rim' in step);
  const land: Land = { ...landOf(blueprint, ground), common: hasCorners ? { corners: ['ground'] } : {} };
  addCover(blueprint, land, ground);
  if (road) addRoad(blueprint, land, road, 'road', true);
  if (road) addDriveways(blueprint, land, road, tiles, ground);
  if (byway) addRoad(blueprint, land, byway, 'byway', false);
  addBuildings(blueprint, land, ground, road !== undefined);
  if (sea) addSea(blueprint, land, ground, sea);
  if (hasCorners) constraints.push({ type: 'shape', material: 'ground' });
  if (sea) constraints.push(...waterShapes(isIsland, sea.coast !== undefined));
  const summit = step ? addHills(blueprint, land, step, ground, settings) : land;
  if (river)
    addRiver(blueprint, land, tiles, ground, {
      river,
      road,
      island: sea && isIsland ? { hasCoast: sea.coast !== undefined } : undefined,
    });

  if (blueprint.hasTag('mouth'))
    constraints.push(...ISLAND.map((area): ConstraintSpec => ({ type: 'region', forbid: ['#mouth'], ...area })), {
      type: 'region',
      forbid: ['#river'],
      radius: [SHORE + 0.1, 2],
    });

  // With nothing to grow on it, the land is a city's: smaller, built up, and with more streets.
  const isCity = !isGreen(ground.surface.colour) && !['wood', 'rocks'].some((tag) => blueprint.hasTag(tag));
  gatherCover(blueprint);
  favour(blueprint, { village: 200, plot: 30 }, { scale: 5, min: isCity ? 0.25 : isIsland ? 0.5 : 0.6, seed: 3 });
  if (blueprint.hasTag('village') && !road)
    constraints.push(
      { type: 'count', modules: ['#village'], min: 4 },
      { type: 'cluster', modules: ['#village'], factor: 150 },
    );
  if (blueprint.hasTag('village') && road)
    constraints.push({ type: 'cluster', modules: ['#village'], near: ['#road'], factor: isIsland ? 300 : 25 });
  if (road)
    constraints.push({ type: 'grow', modules: ['#road'], share: ROAD_SHARE * (isCity ? 3 : 1) }, { type: 'connected' });
  if (byway) constraints.push({ type: 'grow', modules: ['#byway'], share: ROAD_SHARE / 2 });

  const size = isCity && !isIsland ? CITY_SIZE : SIZE;
  const offshore = isIsland ? sea : undefined;
  const surround = offshore && {
    color: hexColour(offshore.water.surface.colour),
    height: heightOf(blueprint, land, ground, offshore.water) - unit / 100,
  };
  return blueprint.kit(
    [unit, Math.max(unit, summit.top), unit],
    { size: [size, 1, size], border: offshore?.coast && allRound('sea') },
    surround && { surround },
  );
}
