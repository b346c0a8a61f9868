import { groundsOf } from './blueprints/build.ts';
import type { Ground } from './blueprints/grounds.ts';
import { findTrack } from './blueprints/track.ts';
import { besideGround, findWays } from './blueprints/ways.ts';
import type { Kind } from './kinds.ts';
import { shareOf } from './pack/lists.ts';
import { type Model, type Pack, tilesWithRole, withRole } from './pack/pack.ts';
import type { Role } from './pack/roles.ts';
import { isThere } from './pack/tile.ts';
import { GOAL, says } from './pack/words.ts';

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
  const share = (...roles: Role[]): number => withRole(pack, ...roles).length / pack.models.length;
  const hasWalls = share('wall', 'window', 'door') > 0.05 && share('wall', 'window', 'door') > share('ground') / 3;
  const track = findTrack(pack);
  const hasGoal =
    track?.pieces.some(({ model }) => says(model, GOAL) || says(model, 'finish start')) ||
    pack.models.some((model) => says(model, 'race racing grandstand'));
  if (!hasGoal && isSocketKit(pack)) return ['modules'];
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
    track && !hasJunctions && 'track',
    'modules',
  ];
  return kinds.filter((kind) => typeof kind === 'string');
}
