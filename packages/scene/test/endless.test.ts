import { BatchedMesh, Matrix4, Vector3 } from 'three';
import { afterEach, expect, it, vi } from 'vitest';
import { Endless } from '#endless';
import { InputError } from '#model';
import { bake } from '../../baker/src/index.ts';
import { all, kitOf } from '../../baker/test/support/kits.ts';
import { CHUNK, distanceTo } from '../src/endless/chunks.ts';
import { EndlessObject, NoWorldError, Walker, WorldObject } from '../src/index.ts';
import { block, LocalWorker, pictureOf, piecesOf } from './builders.ts';

vi.stubGlobal('Worker', LocalWorker);

const walkable = ['north', 'east', 'south', 'west'];
const table = bake(
  kitOf({
    floor: { model: 'kit.glb#floor', sockets: all(), weight: 20, walkable },
    hall: { model: 'kit.glb#hall', size: [2, 1, 1], sockets: all(), weight: 4 },
  }),
);
const modelOf = (name) => table.prototypes.find(({ module }) => module === name).model;
const pieces = piecesOf({
  [modelOf('floor')]: [block([-0.5, 0, -0.5], [0.5, 0.1, 0.5])],
  [modelOf('hall')]: [block([-1, 0, -0.5], [1, 0.15, 0.5])],
});
const recipe = { size: [8, 1, 8], seed: 2 };
const at = (x, z) => new Vector3(x, 0.5, z);

const made = [];
function endless(options = {}, asked = recipe, kit = table) {
  made.push(new EndlessObject(kit, pieces, asked, { radius: 10, workers: 1, ...options }));
  return made.at(-1);
}

afterEach(() => {
  for (const object of made.splice(0)) object.dispose();
  expect(LocalWorker.all.splice(0).filter((worker) => !worker.isEnded)).toEqual([]);
});

it.each([
  [0, 0, 1],
  [16, -48, 2],
  [-4_000_000, 100_000_000, 3],
])('round %i, %i on %i workers, it draws what one window holds, each module once', async (x, z, workers) => {
  const object = endless({ workers });
  await object.follow(at(x + 200, z));
  await object.follow(at(x, z));
  object.position.set(-x, 0, -z);
  const { world } = new Endless(table, recipe).window([x - CHUNK, z - CHUNK], [2 * CHUNK, 2 * CHUNK]);
  const whole = new WorldObject(table, pieces);
  // Measured from 0, the oracle is exact: this kit has no alternatives, which go by place.
  await whole.show({ ...world, origin: [-CHUNK, 0, -CHUNK] });
  expect(world.palette.some(({ module }) => module === 'hall')).toBe(true);
  expect(pictureOf(object)).toEqual(pictureOf(whole));

  const names = (cells) => cells.map(({ module, center }) => [module, center]);
  for (let east = -3; east < 3; east++) {
    const [here, there] = [object, whole].map((each) => each.cellAt(at(east + 0.5, -0.5)));
    expect(here.at).toEqual([x + east, 0, z - 1]);
    expect(names([here, ...object.exits(here)])).toEqual(names([there, ...whole.exits(there)]));
  }
});

it('shows the nearest chunks first', async () => {
  const object = endless({ radius: 40 });
  await object.follow(at(5, 9));
  const distances = object.grids.map(({ layout: { origin } }) => distanceTo([origin[0], origin[2]], [5, 9]));
  expect(distances.length).toBeGreaterThan(25);
  expect(distances).toEqual(distances.toSorted((a, b) => a - b));
});

it('holds no more after a long flight than after a short one, and keeps its numbers small', async () => {
  const object = endless();
  const holdings = [];
  for (let leg = 0; leg <= 80; leg++) {
    await object.follow(at(leg * CHUNK, 0));
    const [batch] = object.children.filter((child) => child instanceof BatchedMesh);
    holdings.push([object.children.length, batch.maxInstanceCount, batch.geometry.attributes.position.count]);
    expect(Math.abs(batch.getMatrixAt(0, new Matrix4()).elements[12])).toBeLessThan(600);
  }
  expect(holdings.at(-1)).toEqual(holdings[5]);
});

it('carries a walker over its seams, and lets one who outruns it wait', async () => {
  const object = endless();
  const start = at(1_000_008, 8);
  await object.follow(start);
  const walker = new Walker(object);
  expect(walker.land(start)).toBe(true);
  walker.heading = -Math.PI / 2;
  const run = (seconds) => {
    for (let left = seconds; left > 0; left -= 0.5) walker.move(0.5, { forward: 1, run: true });
  };
  run(16);
  expect(walker.feet.x).toBeCloseTo(1_000_032, 1);
  await object.follow(walker.feet);
  run(1);
  expect(walker.feet.x).toBeGreaterThan(1_000_034);
  expect(walker.isGrounded).toBe(true);
});

it('stops quietly when disposed of in mid-stream, and can begin again', async () => {
  const object = endless({ workers: 2 });
  const first = object.follow(at(16, 0));
  object.dispose();
  const second = object.follow(at(300, 8));
  await Promise.all([first, second]);
  expect(object.cellAt(at(16, 0))).toBeUndefined();
  expect(object.cellAt(at(300, 8))).toBeDefined();
});

it('says why there is no world', async () => {
  const wrapped = { ...recipe, constraints: [{ type: 'wrap', axes: ['x'] }] };
  await expect(endless({}, wrapped).follow(at(0, 0))).rejects.toThrow(InputError);
  const allowed = { ...table.rules.allowed, east: table.prototypes.map(() => []) };
  const lone = endless({ workers: 2 }, recipe, { ...table, rules: { ...table.rules, allowed } });
  await expect(lone.follow(at(16, 0))).rejects.toThrow(NoWorldError);
  await expect(endless({ radius: Infinity }).follow(at(0, 0))).rejects.toThrow(/radius/);
  await expect(endless().follow(at(Number.NaN, 0))).rejects.toThrow(/out of reach/);

  const object = endless();
  const streaming = object.follow(at(0, 0));
  LocalWorker.all.at(-1).crash('out of memory');
  await expect(streaming).rejects.toThrow(/crashed: out of memory/);
});
