import fc from 'fast-check';
import { Group, type Mesh, Object3D, Raycaster, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { cellCount, cellPlace, type Vec3, type World } from '#model';
import { WorldObject } from '../src/index.ts';
import { block, freeTable, paletteOf, pictureOf, piecesOf, trianglesOf, WOOD } from './builders.ts';

const CELL: Vec3 = [2, 3, 2];

// Lopsided, so that a wrong turn or reflection shows.
const PARTS = {
  post: () => [block([0.25, 0, -0.75], [0.5, 2, -0.25])],
  bench: () => [block([-1, 0, 0], [0.5, 1, 0.25], WOOD), block([0, 0, 0.5], [0.25, 0.5, 1])],
};
const pieces = piecesOf({ post: PARTS.post(), bench: PARTS.bench() });
const table = freeTable(
  [
    { module: 'air', turns: [0] },
    { module: 'post', model: 'post', turns: [0, 1, 2, 3], walkable: ['east', 'top'], tags: ['tall'] },
    { module: 'post', model: 'post', turns: [0, 1, 2, 3], mirrored: true, walkable: ['west'] },
    { module: 'bench', model: 'bench', turns: [0, 1, 2, 3], walkable: ['bottom', 'east'] },
  ],
  { cellSize: CELL },
);
const palette = paletteOf(table);
const [AIR, POST, MIRRORED_POST, BENCH] = [0, 1, 5, 9];

const worldOf = (size: Vec3, cells: number[], entries = palette): World => ({
  format: 'mortise-world',
  version: 1,
  size,
  seed: 1,
  palette: entries,
  cells,
});

async function shown(world: World) {
  const object = new WorldObject(table, pieces);
  await object.show(world);
  return object;
}

/** The obvious way: a plain group for each cell. */
function oracle({ size, cells }: World) {
  const root = new Group();
  cells.forEach((value, cell) => {
    if (value <= AIR) return;
    const { module, turn, mirrored } = palette[value];
    const [x, y, z] = cellPlace(size, cell);
    const group = new Group().add(...PARTS[module as keyof typeof PARTS]());
    group.position.set((x + 0.5) * CELL[0], y * CELL[1], (z + 0.5) * CELL[2]);
    group.rotation.y = (turn * Math.PI) / 2;
    group.scale.x = mirrored ? -1 : 1;
    root.add(group);
  });
  return root;
}

const RENDERERS = {
  'with multi-draw': { extensions: new Set(['WEBGL_multi_draw']) },
  'without multi-draw': { extensions: new Set() },
  'on WebGPU': {},
};

/** The meshes that a renderer would draw. */
function meshesOf(root: Object3D) {
  const meshes: Mesh[] = [];
  root.traverseVisible((node) => 'isMesh' in node && meshes.push(node as Mesh));
  return meshes;
}

describe('a world object', () => {
  it.each(Object.entries(RENDERERS))(
    'draws what plain meshes would %s, whatever is decided, replaced and reopened',
    (_, renderer) => {
      const size: Vec3 = [5, 3, 6];
      const change = fc.tuple(fc.nat(cellCount(size) - 1), fc.integer({ min: -3, max: palette.length - 1 }));
      fc.assert(
        fc.property(fc.array(change, { maxLength: 300, size: 'max' }), (changes) => {
          const world = worldOf(size, Array(cellCount(size)).fill(-1));
          const object = new WorldObject(table, pieces);
          object.prepareFor(renderer);
          object.begin(world);
          for (const [cell, value] of changes) {
            world.cells[cell] = value;
            object.apply({ cells: Uint32Array.of(cell), values: Int32Array.of(value) });
          }
          expect(pictureOf(object)).toEqual(pictureOf(oracle(world)));
        }),
        { seed: 1, numRuns: 25 },
      );
    },
  );

  it('keeps one draw call for each material, however many cells there are', async () => {
    const size: Vec3 = [64, 8, 64];
    const object = await shown(
      worldOf(
        size,
        Array.from({ length: cellCount(size) }, (_, cell) => cell % palette.length),
      ),
    );
    expect(object.children.map(({ name }) => name).sort()).toEqual(['stone', 'wood']);
  });

  it.each(['without multi-draw', 'on WebGPU'])(
    'comes down to a call for each mesh once it is drawn %s',
    async (name) => {
      const size: Vec3 = [12, 2, 12];
      const world = worldOf(
        size,
        Array.from({ length: cellCount(size) }, (_, cell) => cell % palette.length),
      );
      const object = await shown(world);
      for (const mesh of meshesOf(object)) mesh.onAfterRender(RENDERERS[name]);
      // The post, its mirror image, and the two parts of the bench.
      expect(meshesOf(object).map(({ isInstancedMesh }) => isInstancedMesh)).toEqual([true, true, true, true]);
      expect(pictureOf(object)).toEqual(pictureOf(oracle(world)));
    },
  );

  it('picks the nearest module that is not cut away', async () => {
    const object = await shown(worldOf([1, 3, 1], [POST, POST, AIR]));
    object.position.x = 10;
    const down = new Raycaster(new Vector3(11.3, 20, 0.5), new Vector3(0, -1, 0));
    expect(object.pick(down)).toMatchObject({ at: [0, 1, 0], point: new Vector3(11.3, 5, 0.5) });
    object.visibleLayers = 1;
    expect(object.pick(down)?.at).toEqual([0, 0, 0]);
    object.position.x = 0;
    expect(object.pick(down)).toBeUndefined();
  });

  it('leaves shared cells standing when it shows another world, whatever its palette', async () => {
    const object = await shown(worldOf([2, 1, 1], [POST, BENCH]));
    const post = object.standing.get(0);
    await object.show(worldOf([2, 1, 1], [1, 0], [palette[MIRRORED_POST], palette[POST]]));
    expect(object.standing.get(0)).toBe(post);
    expect(pictureOf(object)).toEqual(pictureOf(oracle(worldOf([2, 1, 1], [POST, MIRRORED_POST]))));
  });

  it("draws the model of a quest's mark for as long as the mark is there", async () => {
    const plain = worldOf([2, 1, 1], [POST, POST]);
    const object = await shown(plain);
    const count = trianglesOf(object).length;
    await object.show({ ...plain, marks: [{ kind: 'key', at: [1, 0, 0], model: 'bench' }] });
    expect(trianglesOf(object)).toHaveLength(count + trianglesOf(pieces.object('bench')).length);
    await object.show(plain);
    expect(pictureOf(object)).toEqual(pictureOf(oracle(plain)));
  });

  it('ends with the last world that it was asked to show', async () => {
    const object = new WorldObject(table, pieces);
    const last = worldOf([1, 1, 1], [BENCH]);
    await Promise.all([object.show(worldOf([64, 8, 64], Array(64 * 8 * 64).fill(POST))), object.show(last)]);
    expect(pictureOf(object)).toEqual(pictureOf(oracle(last)));
  });

  it('cuts away upper layers, those that arrive later too', async () => {
    const object = await shown(worldOf([1, 3, 1], [POST, BENCH, AIR]));
    object.visibleLayers = 1;
    await object.show(worldOf([1, 3, 1], [POST, BENCH, POST]));
    expect(pictureOf(object)).toEqual(pictureOf(oracle(worldOf([1, 3, 1], [POST, AIR, AIR]))));
    object.visibleLayers = 3;
    expect(pictureOf(object)).toEqual(pictureOf(oracle(worldOf([1, 3, 1], [POST, BENCH, POST]))));
  });

  it('pops modules in from nothing to exactly their place, and then rests', async () => {
    const world = worldOf([2, 1, 1], [POST, BENCH]);
    const object = Object.assign(new WorldObject(table, pieces), { popIn: true });
    await object.show(world);
    object.update(0);
    expect(Math.max(...trianglesOf(object).map((corners) => new Triangle(...corners).getArea()))).toBeLessThan(1e-6);
    object.update(5000);
    expect(pictureOf(object)).toEqual(pictureOf(oracle(world)));
    object.addEventListener('change', () => expect.unreachable());
    object.update(6000);
  });

  it('says what stands at a point and where one can walk, wherever it has been moved', async () => {
    const object = await shown(worldOf([3, 2, 1], [POST + 2, MIRRORED_POST, POST, BENCH, AIR, AIR]));
    new Object3D().add(object).scale.setScalar(10);
    object.position.x = 100;
    const cell = object.cellAt({ x: 1005, y: 29, z: 5 });
    expect(cell).toMatchObject({
      module: 'post',
      turn: 2,
      at: [0, 0, 0],
      tags: ['tall'],
      center: new Vector3(1010, 15, 10),
    });
    expect(cell && object.exits(cell).map(({ at }) => at)).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
    const edge = object.cell([2, 0, 0]);
    expect(edge && object.exits(edge)).toEqual([]);
    expect(object.cellAt({ x: 999, y: 1, z: 5 })).toBeUndefined();
  });

  it('is empty once disposed of, and can be used again', async () => {
    const world = worldOf([1, 1, 1], [BENCH]);
    const object = await shown(world);
    object.dispose();
    expect(object.children).toEqual([]);
    await object.show(world);
    expect(pictureOf(object)).toEqual(pictureOf(oracle(world)));
  });
});
