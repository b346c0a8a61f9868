import { readFileSync } from 'node:fs';
import { Format, type GLTF, Primitive } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRTextureBasisu } from '@gltf-transform/extensions';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { filesOfZip, packModels } from '../../src/index.ts';
import { COMPRESSORS, compressed } from '../support/compress.ts';
import { shapesOf, trianglesOf } from '../support/inspect.ts';
import { type Contents, documentOf, io, type NodeSpec, open, png, sockets, withTexture } from '../support/models.ts';

const SPECS: NodeSpec[] = [
  {
    name: 'Wall',
    bounds: [
      [-0.5, 0, -0.5],
      [0.5, 0.7, 0.5],
    ],
    at: [4, 0, -2],
    extras: sockets(),
  },
  {
    name: 'Door',
    mesh: 0.5,
    at: [2, 0, 0],
    extras: sockets(),
    children: [{ name: 'leaf', mesh: 0.7, at: [0, 0.2, 0] }],
  },
];
const source = () => withTexture(documentOf(SPECS));
const cleanGlb = await io.writeBinary(source());
const clean = await open({ 'kit.glb': cleanGlb });

async function expectAsClean(contents: Contents) {
  const { table, models, warnings } = await open(contents);
  expect(table.rules).toEqual(clean.table.rules);
  expect(await shapesOf(models, 50)).toEqual(await shapesOf(clean.models, 50));
  return { warnings, textures: models.getRoot().listTextures() };
}

/** The kit as a `.gltf` with `kit.bin` and `stone.png` beside it, after `edit` has had its way with the JSON. */
async function separate(edit: (json: Required<GLTF.IGLTF>) => unknown = () => {}) {
  const { json, resources } = await io.writeJSON(source(), { format: Format.GLTF, basename: 'kit' });
  edit(json as Required<GLTF.IGLTF>);
  return { 'kit.gltf': json, ...resources } as Contents;
}

describe('gives the same kit as a clean file', () => {
  test('with external data', async () => expect((await expectAsClean(await separate())).textures).toHaveLength(1));

  test('with embedded data', async () => {
    const { 'kit.bin': bin } = await separate();
    const embed = (bytes: unknown) =>
      `data:application/octet-stream;base64,${Buffer.from(bytes as Uint8Array).toString('base64')}`;
    const { 'kit.gltf': json } = await separate(({ buffers, images }) => {
      buffers[0].uri = embed(bin);
      images[0].uri = embed(png);
    });
    expect((await expectAsClean({ 'KIT.GLTF': json })).textures[0].getMimeType()).toBe('image/png');
  });

  test.each([
    ['my%20st%C3%B6ne.png', 'models/my stöne.png'],
    ['100% stone.png', 'models/100% stone.png'],
    ['100%25.png', 'models/100%.png'],
    ['a%20b.png', 'models/a%20b.png'],
    ['..\\Textures\\Stone.PNG', 'textures/stone.png'],
    ['石 metadata:1.jpg', 'models/石 metadata:1.jpg'],
    ['__proto__', 'models/__proto__'],
  ])('with the texture "%s" at %s', async (uri, path) => {
    const files = await separate(({ images }) => (images[0].uri = uri));
    const { warnings, textures } = await expectAsClean({
      'models/kit.gltf': files['kit.gltf'],
      'models/kit.bin': files['kit.bin'],
      [path]: png,
    });
    expect([warnings, textures[0].getImage()]).toEqual([[], png]);
  });

  test('but for a warning, with a texture missing', async () => {
    const { 'stone.png': _, ...rest } = await separate();
    expect(await expectAsClean(rest)).toEqual({
      warnings: [expect.stringMatching(/kit\.gltf: the texture "stone\.png" is missing/)],
      textures: [],
    });
  });

  test.each(COMPRESSORS)('with %s', async (compressor) => {
    await expectAsClean({ 'kit.glb': await compressed(source(), compressor) });
  });

  test('with a KTX2 texture, which is passed on as it is', async () => {
    const document = source();
    const ktx2 = new Uint8Array(104);
    ktx2.set([0xab, 0x4b, 0x54, 0x58, 0x20, 0x32, 0x30, 0xbb, 0x0d, 0x0a, 0x1a, 0x0a]);
    document.createExtension(KHRTextureBasisu).setRequired(true);
    document.getRoot().listTextures()[0].setImage(ktx2).setMimeType('image/ktx2');
    const packed = await io.binaryToJSON(
      await packModels((await open({ 'kit.glb': await io.writeBinary(document) })).models),
    );
    expect(packed.json).toMatchObject({
      extensionsRequired: ['KHR_texture_basisu'],
      textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
    });
  });
});

describe('as Blender exports it', () => {
  /** All that a kit says and shows, but for the order of its modules and the name of their file. */
  async function summaryOf(names: string[]) {
    const read = (name: string) => readFileSync(new URL(`../fixtures/blender/${name}`, import.meta.url));
    const { kit, models, warnings } = await open(Object.fromEntries(names.map((name) => [name, read(name)])));
    return {
      modules: Object.fromEntries(Object.entries(kit.modules).map(([name, { model, ...module }]) => [name, module])),
      shapes: (await shapesOf(models, 50)).sort(),
      settings: [kit.cellSize, models.getRoot().listTextures().length, warnings],
    };
  }
  test.each([
    ['embedded.gltf'],
    ['separate.gltf', 'separate.bin', 'brick wall.png'],
    ['everything.glb'],
    ['jpeg.glb'],
    ['lived-in.glb'],
  ])('%s is the same kit as plain.glb', async (...names) => {
    const summary = await summaryOf(names);
    expect(summary).toEqual(await summaryOf(['plain.glb']));
    expect(Object.keys(summary.modules).sort()).toEqual(['Air', 'Mur é', 'Tower']);
    expect(summary.settings).toEqual([[2, 2, 2], 1, []]);
  });
});

test('strips and GPU instances become plain triangles and nodes', async () => {
  const document = documentOf([SPECS[0]]);
  const [node] = document.getRoot().listNodes();
  node.getMesh()?.listPrimitives()[0].setMode(Primitive.Mode.TRIANGLE_STRIP);
  const places = document
    .createAccessor('', document.getRoot().listBuffers()[0])
    .setType('VEC3')
    .setArray(new Float32Array([0, 0, 0, 0, 1, 0]));
  const batch = document
    .createExtension(EXTMeshGPUInstancing)
    .createInstancedMesh()
    .setAttribute('TRANSLATION', places);
  node.setExtension(batch.extensionName, batch);
  const { models } = await open({ 'kit.glb': await io.writeBinary(document) });
  expect(trianglesOf(models.getRoot().listScenes()[0])).toHaveLength(2 * 10);
  expect(models.getRoot().listExtensionsUsed()).toEqual([]);
});

describe('is refused by name', () => {
  test('when cut off at any length', async () => {
    for (let length = 0; length < cleanGlb.length; length += length < 32 ? 1 : 61)
      await expect(open({ 'kit.glb': cleanGlb.slice(0, length) })).rejects.toThrow(
        /^kit\.glb: (the file is cut off|this is not a glTF file)/,
      );
  });

  test('when its data file is missing or short', async () => {
    const { 'kit.bin': bin, ...rest } = await separate();
    await expect(open(rest)).rejects.toThrow('kit.gltf: its data file "kit.bin" is missing.');
    await expect(open({ ...rest, 'kit.bin': (bin as Uint8Array).slice(0, 9) })).rejects.toThrow(/"kit.bin" is cut off/);
  });

  test('when it is a Git LFS pointer', () =>
    expect(open({ 'kit.glb': 'version https://git-lfs.github.com/spec/v1\n' })).rejects.toThrow(
      /^kit\.glb: .*Git LFS/,
    ));

  test.each<[RegExp, (json: Required<GLTF.IGLTF>) => unknown]>([
    [/node "Door": it is its own ancestor/, ({ nodes }) => (nodes[2].children = [1])],
    [/node "leaf": it has two parents/, ({ nodes }) => (nodes[0].children = [2])],
    [
      /deeper than the limit of 256/,
      ({ nodes }) => nodes.push(...Array.from({ length: 5000 }, (_, index) => ({ children: [index + 4] })), {}),
    ],
    [/"..\/kit.bin" leaves the kit's folder/, ({ buffers }) => (buffers[0].uri = '../kit.bin')],
    [/leaves the kit's folder/, ({ images }) => (images[0].uri = '%2E%2E%2Fstone.png')],
    [/leaves the kit's folder/, ({ images }) => (images[0].uri = '/textures/stone.png')],
    [/leaves the kit's folder/, ({ images }) => (images[0].uri = 'C:\\textures\\stone.png')],
    [/leaves the kit's folder/, ({ images }) => (images[0].uri = 'file:///textures/stone.png')],
    [/points at the network/, ({ images }) => (images[0].uri = 'https://example.invalid/stone.png')],
    [/points at the network/, ({ buffers }) => (buffers[0].uri = '//example.invalid/kit.bin')],
    [/accessor 0 reaches past its data/, ({ accessors }) => (accessors[0].count = 1e9)],
    [
      /decoded, it takes .* MB; the limit is 512 MB/,
      ({ accessors }) => accessors.push({ type: 'VEC3', componentType: 5126, count: 1e9 }),
    ],
    [
      /uses vertices that it lacks/,
      ({ accessors, meshes }) =>
        Object.values(meshes[0].primitives[0].attributes).map((index) => (accessors[index].count = 3)),
    ],
    [/needs the glTF extension ACME_magic/, (json) => (json.extensionsRequired = ['ACME_magic'])],
    [/glTF 3.0, which is newer/, ({ asset }) => (asset.version = '3.0')],
  ])('%s', async (message, edit) => {
    const opening = open(await separate(edit));
    await expect(opening).rejects.toThrow(message);
    await expect(opening).rejects.toThrow(/^kit\.gltf/);
  });

  test('when it is a zip that is cut off or climbs out', async () => {
    const zip = zipSync({ 'kit.glb': cleanGlb });
    await expect(filesOfZip(zip.slice(0, -30), 'a.zip')).rejects.toThrow(/^a\.zip: this is not a zip that can be read/);
    await expect(filesOfZip(zipSync({ '../kit.glb': cleanGlb }), 'in/a.zip')).rejects.toThrow(
      /^a\.zip: "..\/kit.glb" leaves/,
    );
  });
});
