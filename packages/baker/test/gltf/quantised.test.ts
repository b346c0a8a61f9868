import { readFileSync } from 'node:fs';
import { type Document, getBounds } from '@gltf-transform/core';
import { type QuantizeOptions, quantize } from '@gltf-transform/functions';
import { describe, expect, test } from 'vitest';
import type { Vec3 } from '#model';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { filesOf, type Models, readPack } from '../../src/index.ts';
import { piecesOf } from '../../src/io/gltf/models.ts';
import { documentOf, io, type NodeSpec, open, sockets } from '../support/models.ts';

const cornersOf = (models: Models) =>
  [...piecesOf(models).values()].map(getBounds).flatMap(({ min, max }) => [...min, ...max]);

const read = async (document: Document) => readPack(filesOf(new Map([['kit.glb', await io.writeBinary(document)]])));

/** Every piece lies where it does without quantising. Gives the warnings. */
async function expectAsClean(document: Document, options?: QuantizeOptions) {
  const clean = await read(document);
  const { models, warnings } = await read(await document.transform(quantize({ ...options, cleanup: false })));
  expect(cornersOf(models)).toEqual(cornersOf(clean.models).map((value) => expect.closeTo(value, 2)));
  return warnings;
}

const box = (x: number[], y: number[], z: number[], extras = {}): NodeSpec => ({
  bounds: [0, 1].map((end) => [x[end], y[end], z[end]]) as [number[], number[]],
  extras: { ...sockets(), ...extras },
});
const IN_LINE = [expect.stringMatching(/^kit\.glb, node ".+": quantising .* taken to stand in line/)];
const FULL = [-1, 1];
const air: NodeSpec = { extras: sockets() };
const block = box(FULL, [0, 2], FULL);
const floor = box(FULL, [-0.2, 0], FULL);
const wall = box([0.6, 1], [0, 2], FULL);
const eaves = box([0.2, 1.3], [1, 2], [-1, -0.1]);
const tree = box([-0.7, 0.1], [0, 5], [0.1, 0.6]);
const post = box([0.2, 0.8], [0, 1], [-0.8, -0.2]);

const tableOf = (specs: NodeSpec[], placeOf: (index: number) => Vec3) =>
  documentOf(
    specs.map((spec, index) => ({ ...spec, name: `m${index}`, at: placeOf(index) })),
    { cell_size: 2 },
  );

describe('modules that glTF Transform has quantised keep their place in their cells', () => {
  test.each<[string, (index: number) => Vec3]>([
    ['all at the origin', () => [0, 0, 0]],
    ['side by side', (index) => [2 * index, 0, 0]],
    ['in a row with gaps', (index) => [2.7 * index - 5, 0, 1.3]],
    ['in rows and columns', (index) => [5 * (index % 3), 0, -3 * Math.floor(index / 3)]],
    ['on a raised table', (index) => [3 * index, 0.9, 0]],
  ])('%s', async (_, placeOf) => {
    for (const quantizationVolume of ['mesh', 'scene'] as const) {
      const table = tableOf([air, block, floor, wall, eaves, tree, post], placeOf);
      expect(await expectAsClean(table, { quantizationVolume })).toEqual(IN_LINE);
    }
  });

  test('evenly spaced, though none fills its cell', async () =>
    expect(await expectAsClean(tableOf([post, tree, post, tree], (index) => [5 * index, 0, 0]))).toEqual(IN_LINE));

  test('anywhere at all, if each fills its cell', async () =>
    expect(await expectAsClean(tableOf([block, floor], (index) => [4.3 + 3 * index, 0, 0.4 - index]))).toEqual([]));

  test('modelled round their origins, though the pivot is at the bottom', async () =>
    expect(await expectAsClean(tableOf([box(FULL, FULL, FULL)], () => [3, 0, 0]))).toEqual([]));

  test.each([0, 1, 2, 3])('anywhere at all, if they stack on a known one at turn %i', async (turn) => {
    const column = { ...box([0.2, 0.8], [0, 2], [-0.9, -0.5]), extras: {} };
    const plinth = { ...floor, extras: { ...sockets(), socket_top: '7_1' }, children: [column] };
    const rotation = [0, Math.sin((turn * Math.PI) / 4), 0, Math.cos((turn * Math.PI) / 4)] as NodeSpec['rotation'];
    const tower = { ...column, rotation, extras: { ...sockets(), socket_bottom: `7_${(1 + turn) % 4}` } };
    expect(await expectAsClean(tableOf([plinth, tower], (index) => [4.4 * index, 0, -3.3 * index]))).toEqual([]);
  });

  test('mirrored, below a scaled parent, and with alternatives and props', async () => {
    const specs: NodeSpec[] = [
      { ...wall, name: 'Wall', scale: [-1, 1, 1], children: [{ ...post, name: 'Lamp', extras: { chance: 1 } }] },
      { scale: [2, 2, 2], children: [{ ...box([-0.5, 0.5], [0, 0.2], [0, 0.5]), name: 'Step', at: [2, 0, 0] }] },
      { ...wall, name: 'Ruin', at: [8, 0, 0], scale: [-1, 1, 1], extras: { alternative_of: 'Wall' } },
      { ...tree, name: 'Tree', at: [12, 0, 0], extras: { prop_of: 'Wall' } },
    ];
    expect(await expectAsClean(documentOf(specs, { cell_size: 2 }))).toEqual(IN_LINE);
  });

  test('in a file that is one module, having no socket', async () =>
    expect(await expectAsClean(documentOf([{ ...post, extras: {}, at: [0.3, 0.1, -7] }]))).toEqual([]));

  test('in a table of pieces that has no sockets, and so no cell size or pivot', async () => {
    const sunk = box(FULL, FULL, FULL);
    const bare = [sunk, box(FULL, [-0.9, 1.1], FULL), floor, wall, post].map((spec) => ({ ...spec, extras: {} }));
    const table = tableOf(bare, (index) => [3 * index, 0, 0]);
    table.getRoot().listScenes()[0].setExtras({});
    expect(await expectAsClean(table)).toEqual([]);
  });

  test('and count once if they are copies, but not if they differ in size', async () => {
    const small = box([-0.5, 0.5], [0, 1], [-0.5, 0.5]);
    const table = tableOf([block, block, small], () => [0, 0, 0]);
    for (const [index, node] of table.getRoot().listNodes().entries()) node.setName(`Cube.00${index}`);
    expect(await expectAsClean(table)).toEqual(IN_LINE);
  });

  test('with a warning, where only a round number speaks for it', async () =>
    expect(await expectAsClean(tableOf([wall], () => [4, 0, 0]))).toEqual([
      expect.stringMatching(/^kit\.glb, node "m0": quantising .* taken to stand on round numbers/),
    ]));

  test.skipIf(!hasShared).each([
    ['marian-city/city.glb', IN_LINE],
    ['blender-steps/steps.glb', []],
  ])('in %s', async (path, warnings) =>
    expect(await expectAsClean(await io.read(sharedPath(`kits/${path}`)))).toEqual(warnings),
  );
});

test('a small module that stands a little out of its row is named, since the file cannot show that', async () => {
  const table = tableOf([block, block, post], (index) => [3 * index, 0, index === 2 ? 0.15 : 0]);
  const { warnings } = await read(await table.transform(quantize({ cleanup: false })));
  expect(warnings).toEqual([expect.stringMatching(/^kit\.glb, node "m2": quantising .* To be exact/)]);
});

test.each<[string, Vec3]>([
  ['freehand', [4.4, 0, 0.3]],
  ['on one of two round numbers', [4, 0, -3]],
])('a small module that stands %s is refused by name', async (how, place) => {
  const others = how === 'freehand' ? [-3.7, 0, 0.5] : [0, 0, 0];
  const table = tableOf([block, post], (index) => (index ? place : (others as Vec3)));
  await expect(read(await table.transform(quantize({ cleanup: false })))).rejects.toThrow(
    /^kit\.glb, node "m1": quantising .* nothing else shows where it belongs/,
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
