// The blueprint for each kind of world.
import type { Kit } from '../../schema/kit.ts';
import type { Kind } from '../kinds.ts';
import { type Pack, tilesWithRole } from '../pack/pack.ts';
import { Blueprint } from './blueprint.ts';
import { buildCastle } from './castle.ts';
import { findFloors } from './floors.ts';
import { findGrounds, type Ground } from './grounds.ts';
import { buildLandscape, type Landscape } from './landscape.ts';
import { findPaving } from './paving.ts';
import { findRoofs } from './roofs.ts';
import { buildRooms } from './rooms.ts';
import { stackTowers } from './towers.ts';
import { buildTown } from './town.ts';
import { buildTrack, findTrack } from './track.ts';
import { findWalls } from './walls.ts';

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
  hexagons: landscape({ plateaus: [0.64], isIsland: true }),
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
