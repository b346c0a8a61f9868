import { formatSocket, type Recipe } from '#model';
import { backsOf, pairsBeside } from './blocks.ts';
import { allRound } from './blueprints/blueprint.ts';
import type { Plan } from './first-world.ts';
import { isOpen } from './group.ts';
import type { Labelled } from './label.ts';
import { isAll, type Role } from './roles.ts';
import { proposeWeights } from './weights.ts';

// Entropy order would follow the roads, and crowd them together.
const RECIPE: Recipe = { size: [20, 1, 20], order: 'scanline' };
/** The part of the map that is left to the background. */
const BACKGROUND_SHARE = 0.68;

/**
 * Plans for a kit of one layer, the best-looking first: one network of roads that stay on the map. The last but one
 * takes the backs of walls for facades, and the last lets anything touch the edge.
 */
export function flatPlans(roles: Map<string, Role>, background: Labelled | undefined, hasRoads: boolean): Plan[] {
  const isBackground = (group: Labelled): boolean => group === background;
  const weights = proposeWeights(roles, isBackground, background !== undefined && !isOpen(background));
  const fillers = [...roles].flatMap(([name, role]) => (isAll(role, isBackground) ? name : []));
  const open: Plan = {
    settings: new Map([...weights].map(([name, weight]) => [name, { flags: ['grounded', 'roof'], weight }])),
    recipe: RECIPE,
    aims: { fillers: new Set(fillers), share: BACKGROUND_SHARE, mix: new Map() },
  };
  if (!background) return [open];
  const border = allRound(formatSocket(background.socket));
  const bordered = { ...open, recipe: { ...RECIPE, border } };
  const connected: Plan = { ...open, recipe: { ...bordered.recipe, constraints: [{ type: 'connected' }] } };
  const faced = { ...bordered, pairs: pairsBeside(backsOf([...roles.values()]), fillers) };
  return [...(hasRoads ? [connected] : []), bordered, faced, open];
}
