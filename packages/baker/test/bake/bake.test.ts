import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { byAxis, cellIndex, cellPlace, GRIDS, isWithin, type Vec3, type World } from '#model';
import { generate } from '#solver3d';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { bake, faultsOf, type KitModule } from '../../src/index.ts';
import { all, kitOf } from '../support/kits.ts';
import { open } from '../support/models.ts';

const turnsOf = (modules: Record<string, KitModule>) =>
  bake(kitOf(modules))
    .prototypes.filter(({ module }) => module === 'A')
    .map(({ turns }) => turns.join(''));

test.each<[string, Record<string, KitModule>, string[]]>([
  ['nothing', { A: { sockets: all() } }, ['0123']],
  ['sockets', { A: { sockets: { ...all(), east: '2s', west: '2s' } } }, ['02', '13']],
  ['an oblong on top', { A: { sockets: { ...all(), top: '3' } } }, ['02', '13']],
  ['a vertical socket', { A: { sockets: { ...all(), top: '7_0' } } }, ['0', '1', '2', '3']],
  ['walkable faces', { A: { sockets: all(), walkable: ['north', 'south'] } }, ['02', '13']],
  [
    'its own exclusion',
    { A: { sockets: all(), exclude: { east: ['B'] } }, B: { sockets: all() } },
    ['0', '1', '2', '3'],
  ],
  [
    'another’s exclusion of it all',
    { A: { sockets: all() }, B: { sockets: all(), exclude: { east: ['A'] } } },
    ['0123'],
  ],
  [
    'another’s exclusion of two faces',
    { A: { sockets: all() }, B: { sockets: all(), exclude: { east: ['A:east', 'A:west'] } } },
    ['02', '13'],
  ],
])('turns told apart by %s', (_, modules, turns) => expect(turnsOf(modules)).toEqual(turns));

describe('a multi-cell module', () => {
  const solve = (hall: KitModule, size: Vec3, seed: number) =>
    generate(bake(kitOf({ air: { sockets: all() }, hall: { sockets: all(), weight: 20, ...hall } })), { size, seed })
      .world as World;
  const partsOf = ({ cells, palette, size }: World) =>
    cells.flatMap((index, cell) =>
      palette[index].module === 'hall'
        ? { ...palette[index], part: palette[index].part as Vec3, at: cellPlace(size, cell) }
        : [],
    );

  test('is placed whole, in every pose', () => {
    const poses = new Set<string>();
    for (let seed = 0; seed < 10; seed++) {
      const world = solve({ size: [2, 2, 3], mirror: true }, [7, 4, 7], seed);
      for (const { at, part, ...pose } of partsOf(world))
        for (let cell = 0; cell < 12; cell++) {
          const other = cellPlace([2, 2, 3], cell);
          const step = GRIDS.box.posePoint(
            byAxis((axis) => other[axis] - part[axis]),
            pose,
          );
          const place = byAxis((axis) => at[axis] + step[axis]);
          expect(isWithin(world.size, place)).toBe(true);
          expect(world.palette[world.cells[cellIndex(world.size, ...place)]]).toEqual({ ...pose, part: other });
          poses.add(`${pose.turn}${pose.mirrored}`);
        }
    }
    expect(poses.size).toBe(8);
  });

  test.each<[KitModule['flags'], number[]]>([
    [['grounded'], [0]],
    [['roof'], [3]],
    [['airborne'], [1, 2]],
    [['grounded', 'roof'], [0]],
    [
      ['grounded', 'airborne'],
      [0, 1, 2],
    ],
    [[], [0, 1, 2, 3]],
  ])('two high and %s has its foot in layers %s of five', (flags, layers) => {
    const feet = [0, 1, 2].flatMap((seed) =>
      partsOf(solve({ size: [1, 2, 1], flags, weight: 2 }, [8, 5, 8], seed)).filter(({ part }) => part[1] === 0),
    );
    expect([...new Set(feet.map(({ at }) => at[1]))].sort()).toEqual(layers);
  });

  test('takes a label for each cell of a face', () => {
    const { prototypes } = bake(
      kitOf({
        hall: { size: [2, 2, 1], turns: [0], sockets: { south: ['1s', '2s', '3s', '4s'], east: ['5s', '6s'] } },
      }),
    );
    expect(prototypes.map(({ part, sockets }) => `${part} ${sockets?.south} ${sockets?.east}`)).toEqual([
      '0,0,0 1s undefined',
      '1,0,0 2s 5s',
      '0,1,0 3s undefined',
      '1,1,0 4s 6s',
    ]);
  });
});

test('image modules need no top or bottom, and content reaches the prototypes', () => {
  const sides = { east: '1s', west: '1s', north: '1s', south: '1s' };
  const content: KitModule = {
    offset: [0, 1, 0],
    alternatives: [{ image: 'b.png' }],
    props: [{ image: 'c.png', sprite: 2, chance: 0.1 }],
  };
  const table = bake(kitOf({ grass: { image: 'a.png', sockets: sides, ...content } }));
  expect(table.prototypes).toMatchObject([
    {
      model: 'a.png',
      offset: [0, 1, 0],
      alternatives: [{ model: 'b.png', weight: 1 }],
      props: [{ model: 'c.png#2', chance: 0.1 }],
    },
  ]);
  expect(generate(table, { size: [4, 1, 4] }).status).toBe('solved');
});

test.each<[KitModule, RegExp]>([
  [{ sockets: { east: '4x' } }, /module "A", east face: "4x" is not a socket label/],
  [{ sockets: { top: '7m_0' } }, /module "A", top face: "7m_0" is not a socket label/],
  [{ sockets: { north: '7_0' } }, /module "A", north face: "7_0" is a vertical socket/],
  [{ sockets: { east: '3s', west: '3f' } }, /module "A", west face: .*socket 3 is symmetric on "A"/],
  [{ exclude: { south: ['toString'] } }, /module "A", south face: The exclusion "toString" names no module/],
  [{ exclude: { south: ['A:left'] } }, /"A:left" names no module/],
  [{ size: [2, 1, 1], sockets: { north: ['1s', '1s', '1s'] } }, /north face: There are 3 labels/],
  [{ turns: [] }, /module "A": Its list of turns is empty/],
  [{ props: [{ chance: 1 }] }, /module "A": One of its alternatives or props has no model/],
  [{ size: [1e5, 1e5, 1e5] }, /prototypes; the limit is 16,384/],
])('%j is refused', (module, message) => {
  expect(faultsOf(kitOf({ A: module }))).toHaveLength(1);
  expect(() => bake(kitOf({ A: module }))).toThrow(message);
});

test('4,000 prototypes bake and generate', () => {
  const modules = Array.from({ length: 1000 }, (_, index) => [
    `m${index}`,
    { sockets: { ...all(), east: `${1 + (index % 40)}s`, top: '99_0' }, exclude: { west: [`m${(index + 1) % 1000}`] } },
  ]);
  const table = bake(kitOf(Object.fromEntries(modules)));
  expect(table.prototypes).toHaveLength(4000);
  expect(generate(table, { size: [4, 1, 4] }).status).toBe('solved');
});

test.skipIf(!hasShared)('the city bakes to its known pair counts', async () => {
  const { kit, table } = await open({ 'city.glb': readFileSync(sharedPath('kits/marian-city/city.glb')) });
  const turns = table.prototypes.map((prototype) => prototype.turns.length);
  const count = (rows: number[][]) =>
    rows.flatMap((row, a) => row.map((b) => turns[a] * turns[b])).reduce((sum, pairs) => sum + pairs);
  expect(Object.keys(kit.modules)).toHaveLength(121);
  expect(Object.values(table.rules.allowed).map(count)).toEqual([11_435, 26_800, 11_435]);
});
