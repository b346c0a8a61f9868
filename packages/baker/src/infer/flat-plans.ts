import { formatSocket, type Recipe, SIDES } from '#model';
import type { Plan } from './first-world.ts';
import { isOpen } from './group.ts';
import type { Labelled } from './label.ts';
import { isAll, type Role } from './roles.ts';
import { proposeWeights } from './weights.ts';

/** The part of the map that is left to the background. */
const BACKGROUND_SHARE = 0.68;

function recipesFor(background: Labelled | undefined, hasRoads: boolean): Recipe[] {
  // Entropy order would follow the roads, and crowd them together.
  const open: Recipe = { size: [20, 1, 20], order: 'scanline' };
  if (!background) return [open];
  const bordered = {
    ...open,
    border: Object.fromEntries(SIDES.map((side) => [side, formatSocket(background.socket)])),
  };
  return [...(hasRoads ? [{ ...bordered, constraints: [{ type: 'connected' as const }] }] : []), bordered, open];
}

/** Plans for a kit of one layer, the best-looking first: one network of roads that stay on the map, if it can. */
export function flatPlans(roles: Map<string, Role>, background: Labelled | undefined, hasRoads: boolean): Plan[] {
  const isBackground = (group: Labelled): boolean => group === background;
  const weights = proposeWeights(roles, isBackground, background !== undefined && !isOpen(background));
  const settings: Plan['settings'] = new Map(
    [...weights].map(([name, weight]) => [name, { flags: ['grounded', 'roof'], weight }]),
  );
  const fillers = new Set([...roles].flatMap(([name, role]) => (isAll(role, isBackground) ? name : [])));
  const aims = { fillers, share: BACKGROUND_SHARE, mix: new Map() };
  return recipesFor(background, hasRoads).map((recipe) => ({ settings, recipe, aims }));
}
