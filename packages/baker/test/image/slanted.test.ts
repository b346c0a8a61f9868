import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { byAxis, cellIndex, GRIDS, type GridName, isWithin, placer, turnPoint, type Vec3, type World } from '#model';
import { generate } from '#solver3d';
import { readPng } from '../../src/image.ts';
import { bake, exportPng, exportTiled, exportWorld } from '../../src/index.ts';
import { folderWith } from '../support/cli.ts';
import { expectValid, sceneOf, trianglesOf } from '../support/inspect.ts';
import { normalOf } from '../support/models.ts';
import { HEADLESS, isInstalled, opaque, open, png } from './pictures.ts';

const SIZE: Vec3 = [9, 1, 8];
const WIDTH = 28;
const SIZES: Record<string, Vec3> = { one: [1, 1, 1], two: [2, 1, 1] };

/** A module's picture, in which red and green say where a pixel is. As an artist's, it is clear outside its cells. */
function pictureOf(name: GridName, size: Vec3) {
  const { min, max } = GRIDS[name].bounds(size);
  const [width, height] = [0, 2].map((axis) => Math.round(WIDTH * (max[axis] - min[axis])));
  return png(width, height, (x, y) => {
    const at = GRIDS[name].cellAt([min[0] + (x + 0.5) / WIDTH, 0, min[2] + ((y + 0.5) / height) * (max[2] - min[2])]);
    return isWithin(size, at) ? opaque(x | (y << 8)) : 0;
  });
}

async function worldOn(name: GridName, origin?: Vec3) {
  const sockets = Object.fromEntries(GRIDS[name].sides.map((side) => [side, '0s']));
  const modules = Object.entries(SIZES).map(([module, size]) => [
    module,
    { image: `${module}.png`, size, sockets, mirror: true },
  ]);
  const { kit, models } = await open({
    'kit.json': { grid: name, modules: Object.fromEntries(origin ? modules.slice(0, 1) : modules) },
    ...Object.fromEntries(Object.entries(SIZES).map(([module, size]) => [`${module}.png`, pictureOf(name, size)])),
  });
  const table = bake(kit);
  return { table, models, world: { ...(generate(table, { size: SIZE }).world as World), origin } };
}

describe.each(['hex', 'triangle'] as const)('images on a %s grid', (name) => {
  const grid = GRIDS[name];

  test('cover the map in a PNG, each pixel from the right place in its module', async () => {
    const { table, world, models } = await worldOn(name);
    expect(new Set(world.palette.map(({ module, mirrored }) => module + mirrored)).size).toBe(4);
    const { width, height, pixels } = readPng(exportPng(table, world, models), '');
    const [{ max }, place] = [grid.bounds(SIZE), placer(table, world)];
    const firstCellOf = (at: Vec3) => {
      const entry = world.palette[world.cells[cellIndex(SIZE, ...at)]];
      return cellIndex(SIZE, ...grid.placeOfPart([0, 0, 0], entry.part ?? [0, 0, 0], at, entry));
    };
    let worst = 0;
    for (const [index, pixel] of pixels.entries()) {
      const point: Vec3 = [
        (((index % width) + 0.5 + 1e-6) / width) * max[0],
        0,
        ((Math.floor(index / width) + 0.5) / height) * max[2],
      ];
      const isInside = isWithin(SIZE, grid.cellAt(point));
      if (pixel >>> 24 !== (isInside ? 255 : 0)) expect.unreachable(`pixel ${index}`);
      if (!isInside) continue;
      const first = firstCellOf(grid.cellAt(point));
      const { position, angle, entry } = place(first, world.cells[first]) ?? expect.unreachable();
      const own = turnPoint(
        turnPoint(
          byAxis((axis) => point[axis] - position[axis]),
          -angle,
        ),
        0,
        entry.mirrored,
      );
      const [middle, { min }] = [grid.middleOf(SIZES[entry.module]), grid.bounds(SIZES[entry.module])];
      const [x, y] = [0, 2].map((axis) => WIDTH * (own[axis] + middle[axis] - min[axis]) - 0.5);
      worst = Math.max(worst, Math.hypot(x - (pixel & 255), y - ((pixel >> 8) & 255)));
    }
    // A pixel on the rim may come from further in, most of all at a triangle's tip.
    expect(worst).toBeLessThan(5);
  });

  test('cover it in a glTF too, facing up', async () => {
    const { table, world, models } = await worldOn(name);
    const glb = await exportWorld(table, world, models);
    await expectValid(glb);
    const triangles = trianglesOf(await sceneOf(glb)).map(({ points }) => points);
    const cells = triangles.map((points) =>
      grid.cellAt(byAxis((axis) => (points[0][axis] + points[1][axis] + points[2][axis]) / 3)),
    );
    const perCell = grid.sides.length - 2;
    expect(cells.map((at) => cellIndex(SIZE, ...at)).sort((a, b) => a - b)).toEqual(
      world.cells.flatMap((_, cell) => Array(perCell).fill(cell)),
    );
    for (const points of triangles) expect(normalOf(points)[1]).toBeCloseTo(1);
  });
});

test.skipIf(!isInstalled('tmxrasterizer')).each<[Vec3 | undefined]>([[undefined], [[-4, 0, -3]]])(
  'Tiled draws a hexagonal map at %j as the PNG is drawn',
  async (origin) => {
    const { table, world, models } = await worldOn('hex', origin);
    const { map, tileset } = exportTiled(table, world, models, 'tiles.png');
    const cwd = folderWith({ 'map.tmj': map, 'tiles.png': tileset });
    execFileSync('tmxrasterizer', ['--no-smoothing', 'map.tmj', 'tiled.png'], { cwd, env: HEADLESS, stdio: 'pipe' });
    expect(readPng(readFileSync(join(cwd, 'tiled.png')), '')).toEqual(readPng(exportPng(table, world, models), ''));
  },
);

test('Tiled has no triangles', async () => {
  const { table, world, models } = await worldOn('triangle');
  expect(() => exportTiled(table, world, models, 'a.png')).toThrow('Tiled has no maps of triangles');
});

test("a quest's marks are points in a Tiled map, and empty nodes in a glTF", async () => {
  const { table, world, models } = await worldOn('hex');
  world.marks = [{ kind: 'key', id: 0, at: [2, 0, 1] }];
  expect(JSON.parse(exportTiled(table, world, models, 'a.png').map).layers.at(-1).objects).toMatchObject([
    { type: 'key', point: true, x: 3 * WIDTH, y: 24 + 16, properties: [{ name: 'id', value: 0 }] },
  ]);
  const node = (await sceneOf(await exportWorld(table, world, models, { layout: 'merged' }))).listChildren().at(-1);
  expect([node?.getName(), node?.getExtras()]).toEqual(['key_0', { mark: 'key', id: 0, at: [2, 0, 1] }]);
  expect(node?.getTranslation()).toEqual([3, 0, expect.closeTo(2.5 / Math.sqrt(3))]);
});
