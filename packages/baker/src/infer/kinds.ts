// Which kind of world a pack makes, and the blueprint for each.
import type { Kit } from '../schema/kit.ts';
import { Blueprint } from './blueprints/blueprint.ts';
import { buildCastle } from './blueprints/castle.ts';
import { findFloors } from './blueprints/floors.ts';
import { findGrounds, type Ground } from './blueprints/grounds.ts';
import { buildLandscape, type Landscape } from './blueprints/landscape.ts';
import { findPaving } from './blueprints/paving.ts';
import { findRoofs } from './blueprints/roofs.ts';
import { buildRooms } from './blueprints/rooms.ts';
import { stackTowers } from './blueprints/towers.ts';
import { buildTown } from './blueprints/town.ts';
import { buildTrack, findTrack } from './blueprints/track.ts';
import { findWalls } from './blueprints/walls.ts';
import { besideGround, findWays } from './blueprints/ways.ts';
import { shareOf } from './pack/lists.ts';
import { type Model, type Pack, tilesWithRole, withRole } from './pack/pack.ts';
import { isThere } from './pack/tile.ts';
import { GOAL, says } from './pack/words.ts';

/** `modules` takes every model for one cell of a socket kit. The others each have a blueprint. */
export const KINDS = ['tiles', 'hexagons', 'terrain', 'track', 'rooms', 'buildings', 'modules'] as const;

export type Kind = (typeof KINDS)[number];

export interface Built {
  kit: Kit;
  /** What the pack lacks for a good world of its kind. */
  lacks: string[];
}

export const groundsOf = (pack: Pack): Ground[] =>
  findGrounds(tilesWithRole(pack, 'ground', 'floor', 'track', 'building')).filter(
    ({ isWater, bare }) => !isWater && bare.role !== 'building',
  );

/** Gives a kit, or else says what the pack would need. */
type Builder = (blueprint: Blueprint, ground?: Ground) => Kit | string;

const landscape =
  (settings: Landscape): Builder =>
  (blueprint, ground) =>
    ground ? buildLandscape(blueprint, ground, settings) : 'a tile of plain ground';

const BUILDERS: Record<Exclude<Kind, 'modules'>, Builder> = {
  tiles: landscape({ plateaus: [0.7], isIsland: false }),
  hexagons: landscape({ plateaus: [], isIsland: true }),
  terrain: landscape({ plateaus: [0.61, 0.76], isIsland: false }),
  track(blueprint, ground) {
    const track = findTrack(blueprint.pack);
    return track ? buildTrack(blueprint, track, ground) : 'a straight piece of track and a bend that join';
  },
  rooms(blueprint) {
    const [[walls], floors] = [findWalls(blueprint.pack), findFloors(blueprint)];
    return walls && floors.length > 0 ? buildRooms(blueprint, walls, floors) : 'a floor, and a wall as long as it';
  },
  buildings(blueprint, ground) {
    const { pack } = blueprint;
    const [walls, roofs] = [findWalls(pack), findRoofs(pack)];
    if (walls.length === 0) return 'a plain wall as long as a cell';
    const isCastle = roofs.length === 0 && stackTowers(pack, [1]).some(({ height }) => height > walls[0].height);
    return isCastle ? buildCastle(blueprint, walls[0], ground) : buildTown(blueprint, walls, roofs, findPaving(pack));
  },
};

/** Builds a pack's kit as one kind; or says what that kind needs, and the pack has not. */
export function build(pack: Pack, kind: Exclude<Kind, 'modules'>, ground?: Ground): Built | string {
  const blueprint = new Blueprint(pack);
  const isSquare = pack.cell.grid.sides.length === 4;
  const kit = isSquare || !/rooms|buildings/.test(kind) ? BUILDERS[kind](blueprint, ground) : 'square cells';
  return typeof kit === 'string' ? kit : { kit, lacks: blueprint.lacks };
}

/**
 * Whether a pack's models are all modules of one socket kit already. Then there is nothing to dress a world with and
 * nothing to choose between, and their maker's own joints are the best guide.
 */
function isSocketKit(pack: Pack): boolean {
  const isLoose = ({ tile, panel, role }: Model): boolean =>
    role !== 'unused' && !panel && !tile?.sides.flat().some(isThere);
  const tiles = tilesWithRole(pack, 'ground');
  const hasOwnRoads = ({ surface }: Ground): boolean => findWays(tiles, besideGround(surface)).length > 1;
  const loose = pack.models.filter(isLoose).length;
  const panels = shareOf(pack.models, ({ panel }) => panel && !panel.isBlock);
  return loose < Math.max(3, pack.models.length / 12) && panels < 0.3 && groundsOf(pack).filter(hasOwnRoads).length < 2;
}

/** The kinds that a pack may be, the likeliest first. */
export function likelyKinds(pack: Pack): Kind[] {
  if (pack.cell.grid.sides.length === 6) return ['hexagons'];
  if (isSocketKit(pack)) return ['modules'];
  const share = (...roles: Parameters<typeof withRole>[1][]): number =>
    withRole(pack, ...roles).length / pack.models.length;
  const hasWalls = share('wall', 'window', 'door') > 0.05 && share('wall', 'window', 'door') > share('ground') / 3;
  const track = findTrack(pack);
  const hasGoal = track?.pieces.some(({ model }) => says(model, GOAL) || says(model, 'finish start'));
  const hasJunctions = track?.pieces.some(({ open }) => open.filter(Boolean).length > 2);
  const isTrack =
    track &&
    (hasGoal ||
      (groundsOf(pack).length === 0 && !hasWalls && !hasJunctions) ||
      shareOf(track.pieces, ({ model }) => says(model, 'track race')) > 0.5);
  const isWild =
    share('tree', 'plant', 'rock') > share('ground') ||
    shareOf(pack.models, (model) => says(model, 'terrain cliff')) > 0.05;
  const kinds: (Kind | false | undefined)[] = [
    isTrack && 'track',
    hasWalls && withRole(pack, 'roof', 'tower').length > 1 && 'buildings',
    hasWalls && 'rooms',
    isWild ? 'terrain' : 'tiles',
    'modules',
  ];
  return kinds.filter((kind) => typeof kind === 'string');
}
