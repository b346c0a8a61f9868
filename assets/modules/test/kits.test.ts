import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bake, check, filesOf, readKit } from '#baker';
import { gridOf } from '#model';
import { generate } from '#solver3d';
import { folderOf, KIT_NAMES, makeKit } from '../bundled.ts';
import { range } from '../modelling/index.ts';
import { openSeams } from './seams.ts';

async function open(name) {
  const folder = folderOf(name);
  const files = new Map(readdirSync(folder).map((file) => [file, readFileSync(new URL(file, folder))]));
  const opened = await readKit(filesOf(files));
  return { name, files, ...opened, table: bake(opened.kit) };
}

const kits = await Promise.all(KIT_NAMES.map(open));
const isModelled = ({ kit }) => Object.values(kit.modules).some(({ model }) => model);

describe.each(kits)('$name', ({ name, files, warnings }) => {
  test('is what its script makes', async () => {
    const made = await makeKit(name);
    expect(Object.keys(made).sort()).toEqual([...files.keys()].sort());
    for (const [file, bytes] of files) expect(bytes.equals(made[file]), `npm run kits ${name}: ${file}`).toBe(true);
  });

  test('is under 1 MB, and reads without a warning', () => {
    expect([...files.values()].reduce((sum, bytes) => sum + bytes.length, 0)).toBeLessThan(1e6);
    expect(warnings).toEqual([]);
  });
});

describe.each(kits.filter(isModelled))('$name', ({ name, kit, models, table }) => {
  const names = Object.keys(kit.modules);

  // Hamlet's modules are for whatever a person builds, and it has tests of its own.
  test.skipIf(name === 'hamlet')(
    'generates for 100 seeds of 100, has at least 40 modules, and shows 90% of them in the first ten',
    () => {
      const worlds = range(100).map((seed) => generate(table, { ...table.recipe, seed }).world);
      expect(worlds).not.toContain(undefined);
      const seen = new Set(
        worlds.slice(0, 10).flatMap(({ cells, palette }) => cells.map((entry) => palette[entry].module)),
      );
      expect(names.length).toBeGreaterThanOrEqual(40);
      expect(seen.size / names.length, `unseen: ${names.filter((each) => !seen.has(each))}`).toBeGreaterThanOrEqual(
        0.9,
      );
    },
  );

  test('has presets, and each generates', () => {
    expect(Object.keys(table.presets).length).toBeGreaterThanOrEqual(2);
    for (const [preset, recipe] of Object.entries(table.presets))
      for (const seed of range(5)) expect(generate(table, { ...recipe, seed }).status, preset).toBe('solved');
  });

  test.each(['1x1x1', '2x2x2', '5x3x4', '9x1x9', '30x4x7', '12x14x12', '40x6x40'])('generates at %s', (size) => {
    const [x, y, z] = size.split('x').map(Number);
    // The shires have one layer, and a hamlet has at least its quays and the air over them.
    const layers = { shires: 1, hamlet: Math.max(2, y) }[name] ?? y;
    expect(generate(table, { ...table.recipe, size: [x, layers, z], seed: 1 }).status).toBe('solved');
  });

  test('gives check nothing to report', () => {
    expect(check(kit, models).findings).toEqual([]);
  });

  test('has no open seam between neighbours', () => {
    expect(openSeams(table, models)).toEqual([]);
  });

  test('would show seams if its pieces were turned the wrong way', () => {
    const prototypes = table.prototypes.map((each) => ({
      ...each,
      turns: each.turns.map((turn) => gridOf(table).wrapTurn(-turn)),
    }));
    expect(openSeams({ ...table, prototypes }, models)).not.toEqual([]);
  });
});
