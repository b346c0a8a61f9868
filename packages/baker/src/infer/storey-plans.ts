import type { Recipe } from '#model';
import type { Flag, Kit } from '../schema/kit.ts';
import { backsOf, blocksOf, pairsBeside } from './blocks.ts';
import type { Plan } from './first-world.ts';
import { modulesOf } from './group.ts';
import type { Labelled } from './label.ts';
import { isAll, isOneCell, isPlain, isStraight, type Role, sidesOf } from './roles.ts';
import { floats, layerFlags } from './storeys.ts';

// Scanline order builds each column from the ground up, so nothing is put there only to carry what hangs above.
const RECIPE: Recipe = { size: [20, 6, 20], order: 'scanline' };
/** The part of the bottom layer that is not built on. */
const OPEN_SHARE = 0.45;
/** The weight of the barest piece of the ground, and that which its trees and fountains share. */
const [BARE, FEATURES] = [4, 1];
/** How many kinds of ground are tried for the edge of the map. */
const GROUNDS = 3;
/** The factor for bridges and ceilings, which would otherwise fill the sky. */
const FLOATING = 0.01;
/** The factor for walls against corners, so that buildings are broader than towers. */
const STRAIGHT = 2;
/** A socket is a speciality, such as an arch or a jetty, when fewer modules have it than this, and than a tenth of all. */
const COMMON = 10;

/** How often a module should appear. A kit is mostly about what it has most pieces for. */
function partOf(role: Role, modules: number): number {
  const common = Math.min(COMMON, modules / 10);
  const uses = Math.min(common, ...role.faces.map(({ group }) => modulesOf(group).size));
  return (uses / common) ** 2 * (floats(role) ? FLOATING : isStraight(role, isPlain) ? STRAIGHT : 1);
}

/** The modules that could cover the bottom layer, by the socket that they have all round; the barest first. */
function groundsOf(roles: Map<string, Role>): Map<Labelled, string[]> {
  const flagsOf = layerFlags([...roles.values()]);
  const grounds = new Map<Labelled, string[]>();
  const detail = ({ mesh }: Role): number => mesh?.corners.length ?? 0;
  for (const [name, role] of [...roles].sort(([, a], [, b]) => detail(a) - detail(b))) {
    const [{ group }] = sidesOf(role);
    const isEven = isOneCell(role) && isPlain(group) && isAll(role, (each) => each === group);
    if (isEven && flagsOf(role).includes('grounded') && flagsOf(role).includes('roof'))
      grounds.set(group, [...(grounds.get(group) ?? []), name]);
  }
  return grounds;
}

/**
 * Plans for a kit of storeys, the best-looking first: bare ground all round the map, so that no building is cut open.
 * The last but one takes the backs of walls for facades, and the last lets anything touch the edge.
 */
export function storeyPlans(roles: Map<string, Role>, air: string | undefined): Plan[] {
  const all = [...roles.values()];
  const blockSides = [...blocksOf(all)].flatMap(sidesOf);
  const planOn = (
    ground: Labelled | undefined,
    [bare, ...features]: string[],
    isFramed: boolean,
    facades = blockSides,
  ): Plan => {
    const flagsOf = layerFlags(all, ground);
    const fillers = new Set(ground ? [bare, ...features] : []);
    const built = [...roles].filter(([name, { mesh }]) => mesh && !fillers.has(name));
    const mix = new Map(built.map(([name, role]) => [name, partOf(role, roles.size)]));
    const settings: Plan['settings'] = new Map();
    for (const [name, role] of roles) {
      const inside: Flag[] = isFramed && name !== bare && name !== air ? ['inside'] : [];
      const weight = mix.get(name) ?? (features.includes(name) ? FEATURES / features.length : BARE);
      settings.set(name, { flags: [...flagsOf(role), ...inside], weight });
    }
    const pairs = pairsBeside(
      facades,
      [...new Set([air, bare])].filter((name) => name !== undefined),
    );
    return { settings, pairs, recipe: RECIPE, aims: { fillers, share: OPEN_SHARE, mix } };
  };
  const grounds = [...groundsOf(roles)].sort(([a], [b]) => modulesOf(b).size - modulesOf(a).size).slice(0, GROUNDS);
  const [commonest, names = []] = grounds.at(0) ?? [];
  return [
    ...grounds.map((ground) => planOn(...ground, true)),
    planOn(commonest, names, true, [...new Set([...blockSides, ...backsOf(all)])]),
    planOn(commonest, names, false),
  ];
}

/**
 * Geometry can't tell the air in a room from the sky. So where the user's own weights are kept, a recipe holds down
 * the modules that need nothing under them.
 */
export function withClearSky(kit: Kit, roles: Map<string, Role>, isWeighted: (name: string) => boolean): Kit {
  const floating = [...roles].flatMap(([name, role]) => (floats(role) && isWeighted(name) ? [[name, FLOATING]] : []));
  const recipe = { order: RECIPE.order, ...kit.recipe, weights: Object.fromEntries(floating) };
  return floating.length > 0 ? { ...kit, recipe } : kit;
}
