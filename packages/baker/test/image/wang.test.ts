import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GRIDS, type World } from '#model';
import { generate } from '#solver3d';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { bake, type Kit } from '../../src/index.ts';
import { opaque, open, png, unique } from './pictures.ts';

/** Every way to colour four places with two colours. */
const COLOURINGS = Array.from({ length: 16 }, (_, bits) => [0, 1, 2, 3].map((place) => 1 + ((bits >> place) & 1)));

const WANG_IDS: Record<string, number[][]> = {
  corner: COLOURINGS.map((colours) => colours.flatMap((colour) => [0, colour])),
  edge: COLOURINGS.map((colours) => colours.flatMap((colour) => [colour, 0])),
  mixed: COLOURINGS.map((colours) =>
    colours.flatMap((colour, at) => [Math.min(colour, colours[(at + 3) % 4]), colour]),
  ),
};

const setOf = (type: string) => ({
  name: type,
  type,
  colors: [{ name: 'sea' }, { name: 'land' }],
  wangtiles: WANG_IDS[type].map((wangid, tileid) => ({ tileid, wangid })),
});
const tsj = (types: string[], more = {}) => ({
  image: 'sheet.png',
  tilewidth: 4,
  tileheight: 4,
  wangsets: types.map(setOf),
  ...more,
});
const tsx = (type: string) => `<?xml version="1.0"?>\r
<tileset tilewidth="4" tileheight="4"><image source="sheet.png"/><wangsets><wangset name="${type}" type="${type}">
<wangcolor name="sea"/><wangcolor name="land"/>${WANG_IDS[type].map((id, tile) => `<wangtile tileid="${tile}" wangid="${id}"/>`).join('')}
</wangset></wangsets></tileset>`;
const sheet = unique(16, 16);

function worldOf(kit: Kit, preset?: string): World {
  const table = bake(kit);
  const result = generate(table, preset ? table.presets?.[preset] : table.recipe);
  if (result.status !== 'solved') throw new Error(result.reason);
  return result.world;
}

describe.each(Object.keys(WANG_IDS))('a Wang set of the %s type', (type) => {
  test('lets two tiles touch exactly where Tiled has the same colours on both', async () => {
    const { kit } = await open({ 'set.tsx': tsx(type), 'sheet.png': sheet });
    const ids = WANG_IDS[type];
    const meeting = (ours: number[], theirs: number[]) =>
      ids.map((a) => [...ids.keys()].filter((b) => ours.every((place, at) => a[place] === ids[b][theirs[at]])));
    const { east, south } = bake(kit).rules.allowed;
    expect({ east, south }).toEqual({ east: meeting([1, 2, 3], [7, 6, 5]), south: meeting([3, 4, 5], [1, 0, 7]) });
    expect(worldOf(kit).size[1]).toBe(1);
  });

  test('is the same in JSON', async () =>
    expect((await open({ 'set.tsj': tsj([type]), 'sheet.png': sheet }, 'set.tsj')).kit).toEqual(
      (await open({ 'set.tsx': tsx(type), 'sheet.png': sheet })).kit,
    ));
});

test('a tileset gives its corners, probabilities and transformations', async () => {
  const more = { tiles: [{ id: 1, probability: 0.2 }], transformations: { hflip: true } };
  const { kit } = await open({ 'set.tsj': tsj(['corner'], more), 'sheet.png': sheet });
  expect(kit.modules['corner-1']).toMatchObject({
    sprite: 1,
    corners: ['sea', 'land', 'sea', 'sea'],
    weight: 0.2,
    turns: [0],
    mirror: true,
  });
});

test('each of several sets is a preset', async () => {
  const { kit } = await open({ 'set.tsj': tsj(['corner', 'edge']), 'sheet.png': sheet });
  const setsIn = ({ cells, palette }: World) => [...new Set(cells.map((entry) => palette[entry].module.split('-')[0]))];
  expect([worldOf(kit), worldOf(kit, 'edge')].map(setsIn)).toEqual([['corner'], ['edge']]);
});

test('a tileset without terrain, or from an old Tiled, says what to do', async () => {
  await expect(open({ 'set.tsj': tsj([]), 'sheet.png': sheet }, 'set.tsj')).rejects.toThrow('no terrain set');
  const old = tsx('corner').replace(/wangid="[^"]*"/g, 'wangid="0x10101010"');
  await expect(open({ 'set.tsx': old, 'sheet.png': sheet })).rejects.toThrow('Tiled 1.5');
});

test.skipIf(!hasShared).each([
  ['wangblob.tsx', 'wangblob.png'],
  ['orthogonal-outside.tmx', 'buch-outdoor.png'],
])('%s generates', async (...names) => {
  const { kit } = await open(
    Object.fromEntries(names.map((name) => [name, readFileSync(sharedPath(`samples/tiled/${name}`))])),
  );
  expect(new Set(worldOf(kit).cells).size).toBeGreaterThan(30);
});

test.each([
  [opaque(0x803010), opaque(0x60c080), ['dark', 'light']],
  [0, opaque(0x205020), ['clear', 'solid']],
])('a dual-grid sheet gets its corners, in any order of tiles', async (low, high, names) => {
  const colouringAt = (x: number, y: number) =>
    COLOURINGS[(7 * (4 * Math.floor(y / 16) + Math.floor(x / 16)) + 3) % 16];
  const cornerAt = (x: number, y: number) =>
    GRIDS.box.outline.findIndex(([east, south]) => east > 0 === x % 16 >= 8 && south > 0 === y % 16 >= 8);
  const { kit, warnings } = await open({
    'land.png': png(64, 64, (x, y) => [low, high][colouringAt(x, y)[cornerAt(x, y)] - 1]),
  });
  expect(Object.values(kit.modules).map(({ corners }) => corners)).toEqual(
    COLOURINGS.map((_, sprite) =>
      colouringAt(16 * (sprite % 4), 16 * (sprite >> 2)).map((colour) => names[colour - 1]),
    ),
  );
  expect(warnings).toEqual([]);
});
