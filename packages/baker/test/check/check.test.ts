import { describe, expect, test } from 'vitest';
import { byKey, GRIDS } from '#model';
import { suggestCorners } from '../../src/check/missing-corners.ts';
import { bake, check, checkStructure, type KitModule } from '../../src/index.ts';
import { all, kitOf } from '../support/kits.ts';
import { box, openPack, type Part, roads, WHOLE, wall } from '../support/packs.ts';

async function report(modules: Record<string, KitModule>, rest = {}, models: Record<string, Part[]> = {}) {
  const opened = await openPack(models, modules, rest);
  return check(opened.kit, opened.models);
}

const findings = async (...kit: Parameters<typeof report>) => (await report(...kit)).findings;

/** A flat module, from its east, north, west and south labels. */
function flat(labels: string, fields: KitModule = {}): KitModule {
  const [east, north, west, south] = labels.split(' ');
  return { sockets: { east, north, west, south }, ...fields };
}

const grass = flat('1s 1s 1s 1s');
const ROADS = {
  plain: grass,
  straight: flat('1s 2s 1s 2s'),
  bend: flat('2s 2s 1s 1s'),
  fork: flat('2s 2s 1s 2s'),
  end: flat('1s 2s 1s 1s'),
};
const ground: KitModule = { sockets: { ...all(), top: '0s', bottom: '?' }, flags: ['grounded'] };
const air: KitModule = { sockets: all('0s'), flags: ['airborne', 'roof'] };

test('sound kits get no findings', async () => {
  expect(await findings(ROADS, {}, roads())).toEqual([]);
  expect(await findings({ ground: { ...ground, sockets: { ...ground.sockets, bottom: '9s' } }, air })).toEqual([]);
});

test('a socket that nothing meets, and the flip that was surely meant', async () => {
  const found = await findings({ grass, kerb: flat('1s 3 1s 3') });
  expect(found.filter(({ code }) => code === 'unmet-socket')).toMatchObject([
    { severity: 'warning', module: 'kerb', face: 'south', message: expect.stringContaining('3 meets only 3f') },
    { module: 'kerb', face: 'north' },
  ]);
});

test('a module with no sockets, and a kit with none', async () => {
  expect(await findings({ grass, bare: {} })).toMatchObject([
    { severity: 'warning', code: 'no-sockets', module: 'bare' },
  ]);
  expect((await findings({ bare: {} }))[0]).toMatchObject({ severity: 'error', code: 'no-sockets' });
});

test('a module that can never be placed, with the chain of reasons', async () => {
  const tower: KitModule = { sockets: { ...all(), top: '5s', bottom: '?' }, flags: ['grounded'] };
  const spire: KitModule = { sockets: { ...all('0s'), bottom: '5s', top: '6s' }, flags: ['airborne'] };
  const found = await findings({ ground, air, tower, spire });
  expect(found.map(({ code, module }) => `${code} ${module}`)).toEqual([
    'unmet-socket spire',
    'never-placed tower',
    'never-placed spire',
  ]);
  expect(found[1].message).toContain(
    '"tower" needs "spire" at its top face; "spire" has 6s on its top face, which nothing meets',
  );
});

test('a module that exclusions keep out', async () => {
  const shy = flat('1s 1s 1s 1s', { flags: ['inside'], exclude: { north: ['grass', 'shy'] } });
  expect(await findings({ grass, shy })).toMatchObject([
    { code: 'never-placed', module: 'shy', message: expect.stringContaining('exclusions forbid') },
  ]);
});

test('a layer that nothing can fill, found without sampling', async () => {
  const { kit } = await openPack({}, { ground, air: { ...air, flags: ['airborne'] } });
  expect(checkStructure(kit, bake(kit))).toMatchObject([
    { severity: 'error', code: 'empty-layer', message: expect.stringMatching(/top layer.*roof flag/) },
  ]);
});

test('a kit that cannot fill its default size', async () => {
  const domino = flat('2s 1s 1s 1s');
  const border = { east: '1s', west: '1s', north: '1s', south: '1s' };
  expect(await findings({ domino }, { recipe: { size: [3, 1, 3], border } })).toMatchObject([
    { severity: 'error', code: 'cannot-fill' },
  ]);
  expect(await findings({ domino }, { recipe: { size: [4, 1, 4], border } })).toEqual([]);
});

test('a module that almost never appears, unless its weight says so', async () => {
  const border = { east: '1s', west: '1s', north: '1s', south: '1s' };
  const endless = flat('1s 4s 1s 4s');
  expect(await findings({ ...ROADS, endless }, { recipe: { border } })).toMatchObject([
    { code: 'rarely-placed', module: 'endless' },
  ]);
  expect(await findings({ ...ROADS, rare: { ...grass, weight: 0.0001 } })).toEqual([]);
});

test('a wall with the socket of open air', async () => {
  const modules = { air: flat('0s 0s 0s 0s'), straight: flat('1s 0s 1s 0s'), corner: flat('0s 1s 0s 0s') };
  expect(await findings(modules, {}, { straight: wall('ew'), corner: wall('ne') })).toMatchObject([
    { severity: 'warning', code: 'geometry-mismatch', module: 'corner', face: 'east' },
  ]);
});

test('a road with the socket of the ground, though only a kerb tells them apart', async () => {
  expect(await findings({ ...ROADS, fork: flat('1s 2s 1s 2s') }, {}, roads())).toMatchObject([
    { code: 'geometry-mismatch', module: 'fork', face: 'east', message: expect.stringContaining('looks like 2s') },
  ]);
});

test('a lopsided face with a symmetric socket, which a flippable one mends', async () => {
  const fence = [box(WHOLE, [0, 1], [0.3, 0.4])];
  const codes = async (labels: string) =>
    (await findings({ air: flat('0s 0s 0s 0s'), fence: flat(labels) }, {}, { fence })).map(({ code }) => code);
  expect(await codes('1s 0s 1s 0s')).toEqual(['geometry-mismatch', 'geometry-mismatch']);
  expect(await codes('1 0s 1f 0s')).toEqual([]);
});

test('a mesh far outside its cell, which an offset mends', async () => {
  const models = { grass: [box([0, 1], [0, 0.1], WHOLE)] };
  expect(await findings({ grass }, {}, models)).toMatchObject([
    { code: 'outside-cell', module: 'grass', face: 'east' },
  ]);
  expect(await findings({ grass: { ...grass, offset: [-0.5, 0, 0] } }, {}, models)).toEqual([]);
});

test('what keeps a kit from baking, and a recipe that names nothing', async () => {
  expect(await findings({ grass: flat('1s 1s x 1s') })).toMatchObject([
    { severity: 'error', code: 'bad-label', module: 'grass', face: 'west' },
  ]);
  expect(await findings({ grass }, { recipe: { weights: { gras: 2 } } })).toMatchObject([
    { severity: 'error', code: 'bad-recipe' },
  ]);
});

test('the missing piece is suggested, until it is added', async () => {
  const sockets = { 1: { name: 'grass' }, 2: { name: 'road' } };
  const { end, ...others } = { ...ROADS, cross: flat('2s 2s 2s 2s') };
  const { suggestions } = await report(others, { sockets });
  expect(suggestions).toMatchObject([
    { share: 1, message: expect.stringMatching(/2s \(road\) \w+, 1s \(grass\) elsewhere/) },
  ]);
  expect((await report({ ...others, end: { sockets: suggestions[0].sockets } })).suggestions).toEqual([]);
});

test.each([GRIDS.hex, GRIDS.triangle])('the missing piece is suggested on the $name grid too', async (grid) => {
  const roadOn = (count: number): KitModule => ({
    sockets: byKey(grid.sides, (side) => (grid.sides.indexOf(side) < count ? '2s' : '1s')),
  });
  const modules = { grass: { ...roadOn(0), weight: 20 }, bend: roadOn(2) };
  const [{ sockets }] = (await report(modules, { grid: grid.name })).suggestions;
  expect(Object.values(sockets).sort()).toEqual(Object.values(roadOn(1).sockets ?? {}).sort());
});

describe.each([
  [GRIDS.box, 4, 6],
  [GRIDS.box, 8, 70],
  [GRIDS.hex, 6, 14],
  [GRIDS.triangle, 3, 4],
])('a corner kit', (grid, count, complete) => {
  // `complete` is the number of ways to colour these corners with two colours, turns aside, by Burnside's lemma.
  test(`with ${count} corners on the ${grid.name} grid is complete once it has all that is suggested`, () => {
    const solid = (material: string): string[] => Array(count).fill(material);
    const modules: Record<string, KitModule> = {
      sea: { corners: solid('sea') },
      land: { corners: solid('land') },
      tip: { corners: solid('sea').with(0, 'land') },
    };
    const missing = () => suggestCorners(bake(kitOf(modules, { grid: grid.name })));
    while (missing().length > 0) for (const { corners } of missing()) modules[String(corners)] = { corners };
    expect(Object.keys(modules)).toHaveLength(complete);
  });
});

test('a straight coast is needed before a saddle, and both before materials that never touch', async () => {
  const corners = ['sea', 'land', 'snow', 'land sea sea sea', 'sea land land land', 'snow land land land'];
  const { findings, suggestions } = await report(
    Object.fromEntries(corners.map((each) => [each, { corners: each.split(' ') }])),
  );
  const ranks = [
    /^(land,land,sea,sea|sea,sea,land,land|land,sea,sea,land|sea,land,land,sea)$/,
    /^(land,sea,land,sea|sea,land,sea,land)$/,
    /sea,snow/,
  ].map((pattern) => suggestions.findIndex((each) => pattern.test(String(each.corners))));
  expect(ranks[0]).toBeGreaterThanOrEqual(0);
  expect(ranks[1]).toBeGreaterThan(ranks[0]);
  expect(ranks[2]).toBeGreaterThan(ranks[1]);
  expect(findings.map(({ code }) => code)).not.toContain('no-sockets');
});

test('a combination that only the upper layers have is suggested for ground that has all the others', () => {
  const combinations = Array.from({ length: 256 }, (_, bits) =>
    Array.from({ length: 8 }, (_, at) => ((bits >> at) & 1 ? 'rock' : 'air')),
  );
  const modules = Object.fromEntries(
    combinations.map((corners, bits): [string, KitModule] => [`m${bits}`, { corners, turns: [0] }]),
  );
  modules.m15.flags = ['airborne'];
  expect(suggestCorners(bake(kitOf(modules)))).toMatchObject([
    { corners: combinations[15], message: expect.stringContaining('grounded') },
  ]);
});
