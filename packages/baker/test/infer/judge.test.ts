import { expect, test } from 'vitest';
import type { KitModule } from '../../src/index.ts';
import { judge } from '../../src/infer/judge.ts';
import { all } from '../support/kits.ts';
import { box, openPack, WHOLE } from '../support/packs.ts';

const models = () => ({
  ground: [box(WHOLE, [0, 0.1], WHOLE)],
  rubble: [box([-0.3, 0.3], [0, 0.1], [-0.3, 0.3])],
  crate: [box([-0.1, 0.1], [0, 0.2], [-0.1, 0.1])],
});
const sockets = all('0s');
const spotAt = (x: number, y: number) => ({ dressing: ['crates'], offset: [x, y, 0] as [number, number, number] });

test.each<[string, Record<string, KitModule>]>([
  ['', { ground: { spots: [spotAt(-0.2, 0.1), spotAt(0.2, 0.1)] } }],
  ['holes', { rubble: { weight: 50 } }],
  ['empty', { air: { sockets, weight: 500 } }],
  ['seams', { high: { model: 'ground.glb', sockets, offset: [0, 0.5, 0] } }],
  ['floating', { ground: { spots: [spotAt(0, 0.4)] } }],
  ['overlapping', { ground: { spots: [spotAt(0, 0.1), spotAt(0.02, 0.1)] } }],
  ['no-world', { ground: { sockets: { ...sockets, east: '1' } } }],
])('the fault "%s" is found, and no other', async (code, changes) => {
  const { ground, rubble, ...more } = changes;
  const fields = {
    ground: { sockets, ...ground },
    rubble: { sockets, weight: 0, ...rubble },
    crate: { sockets, weight: 0 },
    ...more,
  };
  const opened = await openPack(models(), fields, {
    dressing: { crates: { models: [{ model: 'crate.glb' }] } },
    recipe: { size: [8, 1, 8] },
  });
  expect(
    judge(opened.kit, opened.models)
      .faults.map((fault) => fault.code)
      .join(),
  ).toBe(code);
});
