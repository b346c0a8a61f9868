// The overlapping model: the solver on the patterns of Gumin's bitmaps beside the yardstick, and finding those patterns.
import { bake } from '../packages/baker/dist/index.js';
import { GUMIN, guminKit } from '../packages/baker/test/support/patterns.ts';
import { solve } from '../packages/solver3d/dist/index.js';
import { hasShared, sharedPath } from '../test/shared.ts';
import { medianMilliseconds, rounded } from './support/timing.ts';

if (hasShared) {
  const kits = await Promise.all(Object.keys(GUMIN).map(async (name) => [name, await guminKit(name)] as const));
  const { compare } = await import(sharedPath('yardstick/yardstick.mjs'));
  // Without the ground, whose rules hang the whole picture on one side.
  const sets = kits.map(([name, kit]) => [name, bake({ ...kit, patterns: { ...kit.patterns, ground: false } }).rules]);
  for (const set of sets) await compare(solve, [set]).catch((error: Error) => console.log(error.message));

  const [[, cat]] = kits;
  const [{ size, palette, cells }] = cat.patterns.samples;
  const rows = [16, 64, 256, 1024].map((copies) => {
    const sample = { size: size.with(2, size[2] * copies), palette, cells: Array(copies).fill(cells).flat() };
    const time = medianMilliseconds(() => bake({ ...cat, patterns: { ...cat.patterns, samples: [sample] } }));
    return { pixels: sample.cells.length, 'ns a pixel': rounded((1e6 * time) / sample.cells.length) };
  });
  console.table(rows);
}
