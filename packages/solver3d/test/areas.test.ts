import { describe, expect, test } from 'vitest';
import { namesInConstraint, renameInConstraint } from '../src/constraints/index.ts';
import { generate, readRecipe } from '../src/index.ts';
import { GRID_NAMES, GRIDS, rowsOfPixels } from '../src/model/index.ts';
import { brokenIn } from './support/demands.ts';
import { terrainFor } from './support/grid-tables.ts';
import { placesOf, tilesOfWorld } from './support/oracles.ts';
import { catwalks, roads } from './support/tables.ts';

const placesWith = ({ size, palette, cells }, module) =>
  placesOf(size).filter((_, cell) => palette[cells[cell]].module === module);

/** Every corner of every cell, with its point on the ground. */
function cornersOf(table, recipe) {
  const { world, reason } = generate(table, recipe);
  expect(reason).toBeUndefined();
  expect(brokenIn(table, world)).toEqual([]);
  const tiles = tilesOfWorld(table, world);
  return placesOf(world.size).flatMap((at, cell) =>
    GRIDS[table.grid]
      .floorOf(at)
      .map(([x, , z], corner) => ({ x, z, material: table.prototypes[tiles[cell]].corners[corner] })),
  );
}

const shape = (material, area) => ({ type: 'shape', material, ...area });
const LEVELS = ['sea', 'land', 'hill'];

test('a box of land is met corner for corner, and a later shape wins', () => {
  const constraints = [shape('hill'), shape('sea'), shape('land', { box: { at: [4, 0, 4], size: [9, 2, 9] } })];
  for (const { x, z, material } of cornersOf(terrainFor('box', LEVELS), { size: [24, 1, 24], constraints }))
    expect(material).toBe(x >= 4 && x <= 12 && z >= 4 && z <= 12 ? 'land' : 'sea');
});

describe.each(GRID_NAMES)('on a %s grid', (grid) => {
  const table = terrainFor(grid, LEVELS);
  const size = [30, 1, 24];
  const { min, max } = GRIDS[grid].bounds(size);
  const radiusOf = ({ x, z }) =>
    Math.hypot((2 * (x - min[0])) / (max[0] - min[0]) - 1, (2 * (z - min[2])) / (max[2] - min[2]) - 1);

  test.each([undefined, 'land'])('a round island is met exactly, with roads on %s', (roadsOn) => {
    const constraints = [shape('sea'), shape('land', { radius: [0, 0.61] })];
    for (const corner of cornersOf(terrainFor(grid, LEVELS, roadsOn), { size, constraints }))
      expect(corner.material).toBe(radiusOf(corner) <= 0.61 ? 'land' : 'sea');
  });

  test('a hill in the sea, which the kit cannot make, gets a narrow shore', () => {
    const corners = cornersOf(table, { size, constraints: [shape('sea'), shape('hill', { radius: [0, 0.5] })] });
    const materialsWhere = (test) => [
      ...new Set(corners.filter((corner) => test(radiusOf(corner))).map(({ material }) => material)),
    ];
    expect([materialsWhere((radius) => radius < 0.25), materialsWhere((radius) => radius > 0.75)]).toEqual([
      ['hill'],
      ['sea'],
    ]);
    expect(corners.filter(({ material }) => material === 'land').length / corners.length).toBeLessThan(0.12);
  });

  test('noise shapes a map that wraps', () => {
    const constraints = [
      shape('sea'),
      shape('land', { noise: { scale: 5, min: 0.5 } }),
      { type: 'wrap', axes: ['x', 'z'] },
    ];
    expect(new Set(cornersOf(table, { size, constraints }).map(({ material }) => material))).toEqual(
      new Set(['sea', 'land']),
    );
  });
});

test('a material that the kit lacks is refused by name', () => {
  expect(() => generate(terrainFor('box', LEVELS), { constraints: [shape('lnad')] })).toThrow('Did you mean "land"?');
  expect(() => generate(roads, { constraints: [shape('land')] })).toThrow('name their corners');
});

test('a mask holds the cells under its white pixels', () => {
  const rows = ['#..#', '.##.', '...#'];
  const constraints = [{ type: 'region', image: { rows }, allow: ['statue'] }];
  const { world } = generate(roads, { size: [4, 1, 3], constraints });
  expect(placesWith(world, 'statue')).toEqual(placesOf([4, 1, 3]).filter(([x, , z]) => rows[z][x] === '#'));
});

test('a height map holds the layers under it', () => {
  const constraints = [{ type: 'region', image: { rows: ['05af'], layers: 3 }, allow: ['lantern'] }];
  const { world } = generate(catwalks, { size: [4, 3, 1], weights: { lantern: 1e-12, '#road': 0 }, constraints });
  expect(placesWith(world, 'lantern')).toEqual(placesOf([4, 3, 1]).filter(([x, y]) => y < x));
});

test("a region's weights blend in with its image", () => {
  const constraints = [{ type: 'region', image: { rows: ['08f'] }, blend: true, weights: { house: 1000 } }];
  const { world } = generate(roads, { size: [60, 1, 30], weights: { '#road': 0, house: 0.05 }, constraints });
  const [west, middle, east] = [0, 25, 50].map(
    (from) => placesWith(world, 'house').filter(([x]) => x >= from && x < from + 10).length / 300,
  );
  expect([west < 0.08, middle > 0.3 && middle < 0.65, east > 0.9]).toEqual([true, true, true]);
});

test('pixels become rows by their brightness, and rows of another kind are refused', () => {
  expect(
    rowsOfPixels({ width: 3, height: 1, data: [255, 255, 255, 255, 136, 136, 136, 255, 255, 255, 255, 0] }),
  ).toEqual(['f80']);
  expect(() => readRecipe({ constraints: [{ type: 'region', image: { rows: ['ff', 'f'] } }] })).toThrow('row 2 is not');
});

test.each([{ allow: ['statue', 'grass'] }, { weights: { statue: 5 } }])(
  '%j brings a module of weight 0 into its region alone',
  (keys) => {
    const constraints = [{ type: 'region', box: { at: [0, 0, 0], size: [4, 1, 8] }, ...keys }];
    const { world } = generate(roads, { size: [8, 1, 8], pins: [{ at: [7, 0, 7], module: 'statue' }], constraints });
    expect(placesWith(world, 'statue').filter(([x]) => x < 4).length).toBeGreaterThan(2);
    expect(placesWith(world, 'statue').filter(([x]) => x >= 4)).toEqual([[7, 0, 7]]);
  },
);

test('a cluster draws its modules together, or with a factor below 1 apart', () => {
  const touching = (factor) => {
    const constraints = [{ type: 'cluster', modules: ['house'], factor }];
    const houses = placesWith(
      generate(roads, { size: [50, 1, 50], weights: { '#road': 0, house: 0.2 }, constraints }).world,
      'house',
    );
    const keys = new Set(houses.map(String));
    return houses.filter(([x, y, z]) => keys.has(`${[x + 1, y, z]}`)).length / houses.length;
  };
  expect(touching(8)).toBeGreaterThan(3 * touching(1));
  expect(touching(0)).toBe(0);
});

test('the names in any constraint are found and renamed, and one about what is gone goes too', () => {
  const quest = { type: 'quest', modules: { goal: 'a' }, models: { key: 'b' } };
  const region = { type: 'region', forbid: ['a'], weights: { a: 2, b: 3 } };
  const path = { type: 'path', cells: [[0, 0, 0], 'a'] };
  const withoutA = (name) => (name === 'a' ? [] : [name.toUpperCase()]);
  expect([quest, region, path].map(namesInConstraint)).toEqual([['a', 'b'], ['a', 'a', 'b'], ['a']]);
  expect(
    [quest, region, path, { type: 'region', allow: ['a'] }].map((spec) => renameInConstraint(spec, withoutA)),
  ).toEqual([
    { type: 'quest', modules: {}, models: { key: 'B' } },
    { type: 'region', forbid: [], weights: { B: 3 } },
    undefined,
    undefined,
  ]);
});

test("a region's box on a plan holds the cells that lie in it", () => {
  const constraints = [{ type: 'region', box: { at: [3, 0, 3], size: [4, 1, 4] }, allow: ['statue'] }];
  const { world } = generate(roads, { size: [10, 1, 10], plan: 'organic', constraints });
  expect(placesWith(world, 'statue').length).toSatisfy((count) => count > 8 && count < 26);
});

test.each([
  ['hex', { type: 'wrap', axes: ['x', 'z'] }, 'multiple of 2, and 7 is not'],
  ['triangle', { type: 'wrap', axes: ['x'] }, 'multiple of 2, and 5 is not'],
  ['triangle', { type: 'run', modules: [], axis: 'z', max: 2 }, 'do not touch in a row'],
])('a %s grid refuses %j where its cells do not line up', (grid, spec, message) => {
  expect(() => generate(terrainFor(grid, LEVELS), { size: [5, 1, 7], constraints: [spec] })).toThrow(message);
});
