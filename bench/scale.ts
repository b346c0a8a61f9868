// Time a cell from the smallest grids to millions of cells, the memory that takes, and a kit of 4,000 prototypes.
import { bake, type Kit } from '#baker';
import { cellCount, GRIDS, Random, type Rules, type Vec3 } from '#model';
import { generate, solve } from '../packages/solver3d/dist/index.js';
import { bundledSets, sharedSets } from './support/rule-sets.ts';
import { medianMilliseconds, milliseconds, rounded, solved } from './support/timing.ts';

const [name, rules] = sharedSets().find(([each]) => each === 'marian-city') ?? (await bundledSets('town'))[0];
const nanoseconds = (time: number, size: Vec3): number => (1e6 * time) / cellCount(size);
const perCell = (size: Vec3, seeds: number, rulesFor: () => Rules): number =>
  nanoseconds(
    medianMilliseconds((seed) => solved(solve({ rules: rulesFor(), size, seed })), seeds),
    size,
  );

const middling = perCell([72, 8, 72], 9, () => ({ ...rules }));
const HUGE: Vec3 = [724, 8, 724];
const huge = nanoseconds(
  milliseconds(() => solved(solve({ rules, size: HUGE }))),
  HUGE,
);
const megabytes = process.resourceUsage().maxRSS / 1024;
const usual = perCell([64, 8, 64], 15, () => rules);
const small = perCell([16, 6, 16], 101, () => rules);

const random = new Random(1);
const sockets = (): Record<string, string> =>
  GRIDS.box.byFace((face) => `${GRIDS.box.faces.indexOf(face) >> 1 === 1 ? 10 + random.below(3) : random.below(6)}s`);
const modules = Object.fromEntries(
  Array.from({ length: 1000 }, (_, index) => [`module ${index}`, { sockets: sockets() }]),
);
const kit: Kit = { format: 'mortise-kit', version: 1, cellSize: [1, 1, 1], pivot: 'bottom', sockets: {}, modules };
const table = bake(kit);

console.table({
  [`${name} 724x8x724: ns a cell`]: rounded(huge),
  '  against 72x8x72': rounded(huge / middling),
  '  MB, whole process': rounded(megabytes),
  [`${name} 16x6x16, compiled: ns a cell`]: rounded(small),
  '  against 64x8x64': rounded(small / usual),
  [`${table.prototypes.length} prototypes: bake ms`]: rounded(milliseconds(() => bake(kit))),
  '  first 32x6x32 ms': rounded(milliseconds(() => solved(generate(table, { size: [32, 6, 32] })))),
});
