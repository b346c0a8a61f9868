import { readFileSync } from 'node:fs';
import { type Document, getBounds } from '@gltf-transform/core';
import { type QuantizeOptions, quantize } from '@gltf-transform/functions';
import { describe, expect, test } from 'vitest';
import type { Vec3 } from '#model';
import { filesOf, type Models, readPack } from '../../src/index.ts';
import { piecesOf } from '../../src/io/gltf/models.ts';
import { documentOf, io, type NodeSpec, open, sockets } from '../support/models.ts';

const cornersOf = (models: Models) =>
  [...piecesOf(models).values()].map(getBounds).flatMap(({ min, max }) => [...min, ...max]);

const read = async (document: Document) => readPack(filesOf(new Map([['kit.glb', await io.writeBinary(document)]])));

/** Every piece lies where it does without quantising. */
async function expectAsClean(document: Document, options?: QuantizeOptions) {
  const clean = await read(document);
  const { models, warnings } = await read(await document.transform(quantize({ ...options, cleanup: false })));
  expect(cornersOf(models)).toEqual(cornersOf(clean.models).map((value) => expect.closeTo(value, 2)));
  expect(warnings).toEqual([]);
}

const box = (x: number[], y: number[], z: number[], extras = {}): NodeSpec => ({
  bounds: [0, 1].map((end) => [x[end], y[end], z[end]]) as [number[], number[]],
  extras: { ...sockets(), ...extras },
});
const FULL = [-1, 1];
const air: NodeSpec = { extras: sockets() };
const block = box(FULL, [0, 2], FULL);
const slab = box(FULL, [0, 0.2], FULL);
const wall = box([0.6, 1], [0, 2], FULL);
const post = box([0.2, 0.8], [0, 1], [-0.8, -0.2]);

const tableOf = (specs: NodeSpec[], placeOf: (index: number) => Vec3) =>
  documentOf(
    specs.map((spec, index) => ({ ...spec, name: `m${index}`, at: placeOf(index) })),
    { cell_size: 2 },
  );

describe('modules that glTF Transform has quantised keep their place in their cells', () => {
  test.each(['mesh', 'scene'] as const)(
    'if they span their cells and stand on the floor (by %s)',
    (quantizationVolume) =>
      expectAsClean(
        tableOf([air, block, slab], (index) => [4.3 + 3 * index, 0, 0.4 - index]),
        { quantizationVolume },
      ),
  );

  test('if they are modelled round their origins', () =>
    expectAsClean(tableOf([box(FULL, FULL, FULL)], () => [3, 0, 0])));

  test('if they have children', () =>
    expectAsClean(tableOf([{ ...wall, children: [{ ...post, extras: {} }] }], () => [3.3, 0.7, 1])));

  test('in a file that is one module, having no socket', () =>
    expectAsClean(documentOf([{ ...post, extras: {}, at: [0.3, 0.1, -7] }])));

  test('in a table of tiles that has no sockets, and so no cell size or pivot', () => {
    const table = tableOf(
      [block, slab].map((spec) => ({ ...spec, extras: {} })),
      (index) => [3 * index, 0, 0],
    );
    table.getRoot().listScenes()[0].setExtras({});
    return expectAsClean(table);
  });

  test('and count once if they are copies', () => {
    const table = tableOf([block, block, slab], (index) => [3 * index, 0, 0]);
    for (const [index, node] of table.getRoot().listNodes().entries()) node.setName(`Cube.00${index}`);
    return expectAsClean(table);
  });
});

test.each<[string, NodeSpec, Vec3]>([
  ['a slab above the others', slab, [3, 0.7, 0]],
  ['a slab that floats in its cell', box(FULL, [0.7, 0.9], FULL), [3, 0, 0]],
  ['a wall in a row with others', wall, [3, 0, 0]],
  ['a post on round numbers', post, [4, 0, -2]],
  ['a tile with an offset', box([0, 2], [0, 2], [0, 2], { offset: [-1, 0, -1] }), [4, 0, 0]],
])('%s is refused by name, since the file cannot show where it belongs', async (_, spec, place) => {
  const table = tableOf([block, spec], (index) => (index ? place : [0, 0, 0]));
  await expect(read(await table.transform(quantize({ cleanup: false })))).rejects.toThrow(
    /^kit\.glb, node "m1": quantising .* "gltfpack -kn -ke"/,
  );
});

describe('as gltfpack writes it', () => {
  const openFixture = (path: string) =>
    open({ 'kit.glb': readFileSync(new URL(`../fixtures/${path}`, import.meta.url)) });

  test('with its nodes kept, it is the same kit', async () => {
    const [clean, packed] = await Promise.all(['blender/plain.glb', 'blender/gltfpack.glb'].map(openFixture));
    expect([packed.table, packed.warnings]).toEqual([clean.table, []]);
    expect(cornersOf(packed.models)).toEqual(cornersOf(clean.models).map((value) => expect.closeTo(value, 2)));
  });

  test('with its modules merged, it is refused by name', () =>
    expect(openFixture('blender/gltfpack-merged.glb')).rejects.toThrow(/^kit\.glb: gltfpack has merged .* -kn -ke/));
});
