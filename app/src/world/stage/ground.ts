import { planGridOf, type Table } from '#model';
import type { Layout } from '#scene';

/** What a world stands on. Only `level` ground has a plain or sea round it, and `round` ground has no one way up. */
export type Ground = 'level' | 'hilly' | 'round';

/** In the scene's units: what rounding in a model's file may leave of a height of 0. */
const TOLERANCE = 1e-4;

export function groundOf(table: Table, { plan }: Pick<Layout, 'plan'>): Ground {
  if (!plan || plan.points.every(([, y]) => Math.abs(y) < TOLERANCE)) return 'level';
  const grid = planGridOf(table, plan);
  const facesUp = (quad: number): boolean => grid.centre([quad, 1, 0])[1] > grid.centre([quad, 0, 0])[1];
  return plan.quads.every((_, quad) => facesUp(quad)) ? 'hilly' : 'round';
}
