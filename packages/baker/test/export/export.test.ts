import { readFileSync } from 'node:fs';
import { getBounds, Logger } from '@gltf-transform/core';
import { KHRLightsPunctual, KHRMaterialsClearcoat, KHRTextureTransform } from '@gltf-transform/extensions';
import { quantize } from '@gltf-transform/functions';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { cellPlace, type World } from '#model';
import { generate } from '#solver3d';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { repack } from '../../src/cli/pipeline.ts';
import { exportWorld, packModels, unpackModels } from '../../src/index.ts';
import { expectValid, roundedPoints, sceneOf, shapeOf, trianglesOf } from '../support/inspect.ts';
import {
  bytesOf,
  documentOf,
  glbOf,
  io,
  type NodeSpec,
  normalOf,
  open,
  png,
  sockets,
  withTexture,
} from '../support/models.ts';

const LAYOUTS = ['nodes', 'instanced', 'merged'] as const;
const tilted: NodeSpec = {
  name: 'sign',
  mesh: 0.5,
  at: [0.1, 0.3, 0],
  rotation: [0.5, 0.5, 0.5, 0.5],
  scale: [1, -2, 0.5],
};
const hut: NodeSpec = {
  name: 'Hut',
  mesh: 1,
  extras: { ...sockets(), mirror: true, tags: 'home', health: 3 },
  children: [
    tilted,
    { name: 'Hut-colonly', mesh: 0.9 },
    { name: 'UCX_Hut_00', mesh: 0.8 },
    { name: 'Spawn', at: [0.2, 0, 0] },
  ],
};

function richDocument() {
  const document = withTexture(
    documentOf(
      [hut, { name: 'Rock-col', mesh: 0.7, scale: [2, 1, 1], extras: sockets(), children: [{ name: 'Top' }] }],
      { cell_size: 2 },
    ),
  );
  const [material] = document.getRoot().listMaterials();
  const coatImage = document.createTexture('coat').setImage(png).setMimeType('image/png');
  const coat = document
    .createExtension(KHRMaterialsClearcoat)
    .createClearcoat()
    .setClearcoatFactor(0.5)
    .setClearcoatTexture(coatImage);
  material.setExtension(coat.extensionName, coat);
  material
    .getBaseColorTextureInfo()
    ?.setExtension(
      'KHR_texture_transform',
      document.createExtension(KHRTextureTransform).createTransform().setScale([2, 2]),
    );
  const lamp = document
    .createNode('Lamp')
    .setExtension('KHR_lights_punctual', document.createExtension(KHRLightsPunctual).createLight());
  document.getRoot().listNodes()[0].addChild(lamp);
  return document;
}

const { table, models } = await open({ 'a.glb': await io.writeBinary(richDocument()) });
const world = generate(table, { size: [10, 2, 10], seed: 1 }).world as World;
const huts = world.cells.filter((index) => world.palette[index].module === 'Hut').length;

/** What the world should look like, worked out from the artist's own file with three.js. */
function expectedShape() {
  const sources = new Map(
    richDocument()
      .getRoot()
      .listNodes()
      .map((node) => [node.getName(), trianglesOf(node)]),
  );
  const points = world.cells.flatMap((index, cell) => {
    const [{ module, turn, mirrored }, [x, y, z]] = [world.palette[index], cellPlace(world.size, cell)];
    const matrix = new Matrix4()
      .makeRotationY((turn * Math.PI) / 2)
      .scale(new Vector3(mirrored ? -1 : 1, 1, 1))
      .setPosition(2 * x + 1, 2 * y, 2 * z + 1);
    return (sources.get(module) ?? []).flatMap(({ points }) =>
      points.map((point) => new Vector3(...point).applyMatrix4(matrix).toArray()),
    );
  });
  return roundedPoints(points);
}

function expectMaterialKept({ materials, images, meshes }: Awaited<ReturnType<typeof io.binaryToJSON>>['json']) {
  expect(materials).toMatchObject([
    {
      name: 'stone',
      pbrMetallicRoughness: { baseColorTexture: { extensions: { KHR_texture_transform: { scale: [2, 2] } } } },
      extensions: { KHR_materials_clearcoat: { clearcoatFactor: 0.5, clearcoatTexture: {} } },
    },
  ]);
  expect(images).toHaveLength(2);
  for (const { primitives } of meshes ?? [])
    expect(Object.keys(primitives[0].attributes).sort()).toEqual(['COLOR_0', 'NORMAL', 'POSITION', 'TEXCOORD_0']);
}

describe.each(LAYOUTS)('the layout %s', async (layout) => {
  const glb = await exportWorld(table, world, models, { layout });
  const { json } = await io.binaryToJSON(glb);

  test('is valid, and has every corner where the artist’s model, posed in its cell, has it', async () => {
    await expectValid(glb);
    expect(new Set(world.palette.map(({ module, turn, mirrored }) => `${module}${turn}${mirrored}`)).size).toBe(12);
    expect(shapeOf(await sceneOf(glb))).toEqual(expectedShape());
  });

  test('keeps its detail in a window far from the origin', async () => {
    const scene = await sceneOf(await exportWorld(table, { ...world, origin: [1e7, 0, -1e7] }, models, { layout }));
    const [root] = scene.listChildren();
    expect(root.getTranslation()).toEqual([2e7, 0, -2e7]);
    root.setTranslation([0, 0, 0]);
    expect(shapeOf(scene)).toEqual(expectedShape());
  });

  test('winds every triangle the way its normals point, mirrored or not', async () => {
    for (const { points, normal } of trianglesOf(await sceneOf(glb)))
      expect(new Vector3(...normalOf(points)).dot(new Vector3(...normal))).toBeCloseTo(1);
  });

  test('keeps materials, textures, extensions and vertex colours', () => expectMaterialKept(json));

  test('keeps collision shapes, markers and lights as named nodes', () => {
    const named = (name: string) => json.nodes?.filter((node) => node.name === name) ?? [];
    expect(['Hut-colonly', 'UCX_Hut_00', 'Spawn', 'Lamp'].map((name) => named(name).length)).toEqual(
      Array(4).fill(huts),
    );
    expect(named('Rock-col').filter(({ mesh }) => mesh !== undefined)).toHaveLength(200 - huts);
    expect(named('Lamp')[0].extensions).toEqual({ KHR_lights_punctual: { light: 0 } });
  });

  test('survives being made a .gltf', async () => {
    const text = (await repack(glb, { isBinary: false })) as string;
    await expectValid(bytesOf(text));
    expectMaterialKept(JSON.parse(text));
    const document = await io.readJSON({ json: JSON.parse(text), resources: {} });
    expect(shapeOf(document.getRoot().listScenes()[0])).toEqual(expectedShape());
  });

  test.skipIf(layout === 'instanced')('survives Draco', async () => {
    const packed = (await repack(glb, { draco: true })) as Uint8Array;
    await expectValid(packed);
    const { json: after } = await io.binaryToJSON(packed);
    expect(after.extensionsRequired).toContain('KHR_draco_mesh_compression');
    expectMaterialKept(after);
    expect(after.nodes?.map(({ name, extras }) => [name, extras])).toEqual(
      json.nodes?.map(({ name, extras }) => [name, extras]),
    );
    expect(shapeOf((await unpackModels(packed)).getRoot().listScenes()[0])).toEqual(expectedShape());
  });

  test('is valid from a quantised kit, with and without Draco', async () => {
    const kit = await open({
      'a.glb': await io.writeBinary(
        await richDocument().setLogger(new Logger(Logger.Verbosity.WARN)).transform(quantize()),
      ),
    });
    const exported = await exportWorld(kit.table, world, kit.models, { layout });
    await expectValid(exported);
    expect((await io.binaryToJSON(exported)).json.extensionsUsed).not.toContain('KHR_mesh_quantization');
    const shape = shapeOf(await sceneOf(exported), 10);
    expect(shape).toEqual(shapeOf(await sceneOf(glb), 10));
    if (layout === 'instanced') return;
    const packed = (await repack(exported, { draco: true })) as Uint8Array;
    await expectValid(packed);
    expect(shapeOf((await unpackModels(packed)).getRoot().listScenes()[0], 10)).toEqual(shape);
  });

  test('is valid for a world of air', async () => {
    const air = await open({ 'a.glb': await glbOf([{ name: 'Air', extras: sockets() }]) });
    await expectValid(await packModels(air.models));
    await expectValid(
      await exportWorld(air.table, generate(air.table, { size: [2, 1, 2] }).world as World, air.models, { layout }),
    );
  });
});

test('by default, each module is a named node that shares its meshes and says what it is', async () => {
  const { json } = await io.binaryToJSON(await exportWorld(table, world, await unpackModels(await packModels(models))));
  const placed = json.scenes?.[0].nodes.map((index) => json.nodes?.[index]) ?? [];
  expect(placed).toHaveLength(200);
  expect(placed).toContainEqual(
    expect.objectContaining({
      name: 'Hut',
      extras: { module: 'Hut', turn: 1, mirrored: true, tags: ['home'], health: 3 },
    }),
  );
  expect(json.meshes).toHaveLength(2 * 4 + 1);
});

test('a multi-cell module is drawn once, about its centre, moved by its offset', async () => {
  const modules = { hall: { model: 'a.glb', size: [2, 1, 3], turns: [1], offset: [0.25, 0, 0] } };
  const hall = await open({ 'a.glb': await glbOf([{ mesh: 1 }]), 'kit.json': { modules } });
  const glb = await exportWorld(hall.table, generate(hall.table, { size: [3, 1, 2] }).world as World, hall.models);
  expect((await sceneOf(glb)).listChildren().map((node) => node.getTranslation())).toEqual([[1.5, 0, 0.75]]);
});

test('alternatives and props are chosen by seed and cell', async () => {
  const children = [{ name: 'Lamp', mesh: 0.2, extras: { chance: 0.25 } }];
  const specs = [
    { name: 'Wall', mesh: 1, extras: sockets(), children },
    { name: 'Ruin', mesh: 2, extras: { alternative_of: 'Wall', weight: 3 } },
  ];
  const kit = await open({ 'a.glb': await glbOf(specs) });
  const placed = (
    await sceneOf(await exportWorld(kit.table, generate(kit.table, { size: [30, 1, 30] }).world as World, kit.models))
  ).listChildren();
  expect(placed.filter((node) => getBounds(node).max[1] > 1).length / 900).toBeCloseTo(0.75, 1);
  expect(placed.filter((node) => node.listChildren()[0]?.getName() === 'Lamp').length / 900).toBeCloseTo(0.25, 1);
});

test.skipIf(!hasShared).each(LAYOUTS)('in a steps world, each tower stands on its column (%s)', async (layout) => {
  const steps = await open({ 'steps.glb': readFileSync(sharedPath('kits/blender-steps/steps.glb')) });
  const made = generate(steps.table, { size: [12, 2, 12], seed: 3, weights: { Plinth: 5 } }).world as World;
  const scene = await sceneOf(await exportWorld(steps.table, made, steps.models, { layout }));
  const footprints = (material: RegExp, end: (...heights: number[]) => number) => {
    const points = trianglesOf(scene)
      .filter((triangle) => material.test(triangle.material))
      .flatMap(({ points }) => points);
    const height = end(...points.map(([, y]) => y));
    return roundedPoints(points.filter(([, y]) => Math.abs(y - height) < 1e-4));
  };
  expect(made.palette.filter(({ module }) => module === 'Tower.001')).toHaveLength(4);
  expect(footprints(/^Tower/, Math.min)).toEqual(footprints(/^Plinth column/, Math.max));
  expect(footprints(/^Tower/, Math.min).length).toBeGreaterThan(40);
});
