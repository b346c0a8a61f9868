import { GRIDS } from '#model';
import type { Kit, KitModule } from '../../src/index.ts';

export const kitOf = (modules: Record<string, KitModule>, rest: Partial<Kit> = {}): Kit => ({
  format: 'mortise-kit',
  version: 1,
  cellSize: [1, 1, 1],
  pivot: 'bottom',
  sockets: {},
  modules,
  ...rest,
});

/** The same label on every face. */
export const all = (label = '1s', grid = GRIDS.box) => grid.byFace(() => label);
