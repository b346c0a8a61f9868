import { type Document, getBounds, Primitive } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { exportKit, filesOfZip, packModels, readKit } from '../../src/index.ts';
import { readPng } from '../../src/io/image/png.ts';
import { expectValid, trianglesOf } from '../support/inspect.ts';
import { documentOf, glbOf, io, type NodeSpec, normalOf, open, sockets } from '../support/models.ts';

const unit: NodeSpec = {
  bounds: [
    [0, 0, 0],
    [1, 1, 1],
  ],
};
const VERTICES = 12;

const accessorOf = (
  document: Document,
  type: 'VEC3' | 'VEC4' | 'MAT4',
  array: Float32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>,
) => document.createAccessor('', document.getRoot().listBuffers()[0]).setType(type).setArray(array);
const forEachVertex = (...values: number[]) => Array.from({ length: VERTICES }, () => values).flat();
const primitiveOf = (document: Document) => document.getRoot().listMeshes()[0].listPrimitives()[0];

async function read(document: Document) {
  const packed = await packModels((await open({ 'a.glb': await io.writeBinary(document) })).models);
  await expectValid(packed);
  const root = (await io.readBinary(packed)).getRoot();
  const bounds = root.listScenes()[0].listChildren().map(getBounds);
  return { root, tops: bounds.map(({ max }) => max.map((value) => +value.toFixed(4))) };
}

test('a skinned mesh stands as its joints hold it, whatever its node says, and loses its skin', async () => {
  const armature: NodeSpec = {
    scale: [0.01, 0.01, 0.01],
    children: [{ name: 'Body', ...unit, at: [70, 0, 0] }, { name: 'Still' }, { name: 'Raised', at: [0, 100, 0] }],
  };
  const document = documentOf([{ name: 'Statue', at: [5, 0, 0], extras: sockets(), children: [armature] }]);
  const [body, still, raised] = document.getRoot().listNodes().slice(2);
  const inverseBind = new Matrix4().makeScale(100, 100, 100).toArray();
  const matrices = accessorOf(document, 'MAT4', new Float32Array([...inverseBind, ...inverseBind]));
  body.setSkin(document.createSkin().addJoint(still).addJoint(raised).setInverseBindMatrices(matrices));
  primitiveOf(document)
    .setAttribute('JOINTS_0', accessorOf(document, 'VEC4', new Uint8Array(forEachVertex(0, 1, 0, 0))))
    .setAttribute('WEIGHTS_0', accessorOf(document, 'VEC4', new Float32Array(forEachVertex(0.75, 0.25, 0, 0))));
  const { root, tops } = await read(document);
  expect(tops).toEqual([[1, 1.25, 1]]);
  expect(root.listMeshes()[0].listPrimitives()[0].listSemantics().join()).not.toMatch(/JOINTS|WEIGHTS/);
});

test("a morph's weights are worked into the mesh, a node's own before its mesh's", async () => {
  const document = documentOf(['A', 'B', 'C'].map((name) => ({ name, ...unit, extras: sockets() })));
  const [first, second, third] = document.getRoot().listNodes();
  const rise = accessorOf(document, 'VEC3', new Float32Array(forEachVertex(0, 1, 0)));
  primitiveOf(document).addTarget(document.createPrimitiveTarget().setAttribute('POSITION', rise));
  first.getMesh()?.setWeights([1]);
  second.setMesh(first.getMesh()).setWeights([0.5]);
  third.setMesh(first.getMesh()).setWeights([0]);
  const { root, tops } = await read(document);
  expect(tops.map(([, height]) => height)).toEqual([2, 1.5, 1]);
  expect(root.listMeshes().map((mesh) => mesh.getWeights())).toEqual([[0], [0], [0]]);
});

test('a strip may start again', async () => {
  const document = documentOf([unit]);
  primitiveOf(document)
    .setMode(Primitive.Mode.TRIANGLE_STRIP)
    .getIndices()
    ?.setArray(Uint16Array.of(0, 1, 2, 3, 0xffff, 4, 5, 6));
  const corners = (await read(document)).root.listMeshes()[0].listPrimitives()[0].getIndices()?.getArray();
  expect([...(corners ?? [])]).toEqual([0, 1, 2, 1, 3, 2, 4, 5, 6]);
});

test.each<[string, NodeSpec, number]>([
  ['moved and turned', { at: [3, 0, 0], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] }, 1],
  ['mirrored', { scale: [-1, 1, 1] }, 2],
  ['stretched', { scale: [1, 1, 2] }, 2],
  ['upside down', { rotation: [1, 0, 0, 0] }, 2],
])('a module and its %s copy make %i', async (_, pose, count) => {
  const grass = { mesh: 1, extras: sockets() };
  const { kit } = await open({
    'a.glb': await glbOf([
      { name: 'Grass', ...grass },
      { name: 'Grass.001', ...grass, ...pose },
    ]),
  });
  expect(Object.keys(kit.modules)).toHaveLength(count);
});

test('a picture of two pixels may have a colour key', () => {
  const plain = encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(255, 0, 255, 1, 2, 3) });
  const key = [0, 0, 0, 6, ...Buffer.from('tRNS'), 0, 255, 0, 0, 0, 255, 0x89, 0xc0, 0x2f, 0x90];
  const AFTER_HEADER = 33;
  const keyed = Uint8Array.from([...plain].toSpliced(AFTER_HEADER, 0, ...key));
  expect([...readPng(keyed, 'a.png').pixels]).toEqual([0x00ff00ff, 0xff030201]);
});

test('a zip within a zip opens, or is named', async () => {
  const inner = zipSync({ 'a.glb': await glbOf([{ name: 'Wall', mesh: 1, extras: sockets() }]) });
  const wrapped = (content: Uint8Array) =>
    filesOfZip(zipSync({ 'pack.zip': content, 'Licence.txt': Uint8Array.of(1) }), 'all.zip');
  expect(Object.keys((await readKit(await wrapped(inner))).kit.modules)).toEqual(['Wall']);
  await expect(wrapped(inner.subarray(0, 99))).rejects.toThrow(/^all\.zip, pack\.zip: this is not a zip/);
});

test.each([
  ['a stray triangle that is wound against its normals is turned over', 1, 0],
  ['a mesh that is half inside out is left so', 2, 2],
])('%s', async (_, reversed, left) => {
  const document = documentOf([{ mesh: 1 }]);
  for (let triangle = 0; triangle < reversed; triangle++)
    primitiveOf(document)
      .getIndices()
      ?.getArray()
      ?.subarray(3 * triangle, 3 * triangle + 3)
      .reverse();
  const triangles = trianglesOf((await read(document)).root.listScenes()[0]);
  expect(
    triangles.filter(
      ({ points, normal }) =>
        normalOf(points)[0] * normal[0] + normalOf(points)[1] * normal[1] + normalOf(points)[2] * normal[2] < 0,
    ),
  ).toHaveLength(left);
});

test.each([
  ['z', [1, 3, -0]],
  ['-z', [1, 0, 2]],
])('a kit with %s upward is stood up, and exported as it then stands', async (up, top) => {
  const { kit, models } = await open({
    'kit.json': { up },
    'a.glb': await glbOf([
      {
        bounds: [
          [0, 0, 0],
          [1, 2, 3],
        ],
      },
    ]),
  });
  const again = await open({ 'a.glb': await exportKit(kit, models) });
  for (const each of [models, again.models])
    expect(getBounds(each.getRoot().listScenes()[0]).max).toEqual(top.map((value) => expect.closeTo(value)));
});
