import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { describe, expect, test } from 'vitest';
import { shapesOf } from '../support/inspect.ts';
import { type Contents, open, png } from '../support/models.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/gltf-1/${name}`, import.meta.url));
const bin = fixture('wall.bin');

/** The fixture with a texture, an air module, and a shader that is not there. */
function model(image: object) {
  const json = JSON.parse(fixture('wall.gltf').toString());
  json.nodes.air = { name: 'Air', extras: { socket_east: '1s' } };
  json.scenes.main.nodes.push('air');
  const common = { technique: 'LAMBERT', values: { diffuse: 'stone' } };
  return {
    ...json,
    extensionsUsed: ['KHR_materials_common'],
    materials: { red: { extensions: { KHR_materials_common: common } } },
    textures: { stone: { source: 'stone', sampler: 'plain' } },
    samplers: { plain: {} },
    images: { stone: image },
    shaders: { vertex: { uri: 'gone.glsl', type: 35633 } },
    accessors: { ...json.accessors, uvs: { ...json.accessors.points, type: 'VEC2' } },
    meshes: {
      wall: {
        primitives: [{ ...json.meshes.wall.primitives[0], attributes: { POSITION: 'points', TEXCOORD_0: 'uvs' } }],
      },
    },
  };
}

function binaryModel() {
  const json = model({ uri: 'data:,', extensions: { KHR_binary_glTF: { bufferView: 'png', mimeType: 'image/png' } } });
  json.bufferViews.png = { byteOffset: bin.length, byteLength: png.length };
  for (const view of Object.values<object>(json.bufferViews)) Object.assign(view, { buffer: 'binary_glTF' });
  const text = JSON.stringify({ ...json, buffers: { binary_glTF: { uri: 'data:,' } } }).padEnd(4096);
  const header = Uint32Array.of(0x46546c67, 1, 20 + text.length + bin.length + png.length, text.length, 0);
  return Buffer.concat([new Uint8Array(header.buffer), Buffer.from(text), bin, png]);
}

const separate = { 'wall.gltf': model({ uri: 'my%20stone.png' }), 'wall.bin': bin };

describe('glTF 1.0', () => {
  test.each<[string, Contents, Uint8Array[], RegExp[]]>([
    ['with files beside it', { ...separate, 'my stone.png': png }, [png], []],
    ['as a GLB', { 'wall.glb': binaryModel() }, [png], []],
    ['without its texture', separate, [], [/^wall\.gltf: the texture "my stone\.png" is missing/]],
  ])('opens %s', async (_, contents, images, messages) => {
    const { kit, models, warnings } = await open(contents);
    expect([Object.keys(kit.modules), kit.cellSize]).toEqual([
      ['Wall', 'Air'],
      [2, 2, 2],
    ]);
    expect(await shapesOf(models)).toEqual([['0,0,0', '0,1,0', '1,0,0']]);
    const textures = models.getRoot().listTextures();
    expect(textures.map((texture) => Uint8Array.from(texture.getImage() ?? []))).toEqual(images);
    expect(warnings).toEqual(messages.map((message) => expect.stringMatching(message)));
  });

  const withBuffer = (uri: string) => ({ 'wall.gltf': { ...model({}), buffers: { data: { uri } } } });
  test.each<[Contents, RegExp]>([
    [{ 'wall.glb': binaryModel().subarray(0, -9) }, /^wall\.glb: the file is cut off/],
    [{ ...separate, 'wall.bin': bin.subarray(0, 9) }, /^wall\.gltf: its data file "wall\.bin" is cut off/],
    [withBuffer('gone.bin'), /^wall\.gltf: its data file "gone\.bin" is missing/],
    [withBuffer('../wall.bin'), /^wall\.gltf: .* leaves the kit's folder/],
    [withBuffer('https://example.invalid/wall.bin'), /^wall\.gltf: .* points at the network/],
  ])('is refused by name: %#', (contents, message) => expect(open(contents)).rejects.toThrow(message));
});

test('the converter and the loaders are each shipped as one file that imports nothing', async () => {
  const configFile = fileURLToPath(new URL('../../vite.upgrade.config.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile,
    logLevel: 'error',
    build: { write: false },
  })) as Rolldown.RolldownOutput[];
  expect(output.filter(({ type }) => type === 'chunk')).toMatchObject([
    { fileName: 'gltf/upgrade.js', exports: ['upgrade'], imports: [], dynamicImports: [] },
    { fileName: 'models/three.js', imports: [], dynamicImports: [] },
  ]);
});
