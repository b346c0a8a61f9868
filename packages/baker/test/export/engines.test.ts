// What Blender, Godot, Unity and three.js need of an export, beyond its being valid.
import { type Document, type GLTF, Primitive } from '@gltf-transform/core';
import { KHRMaterialsUnlit, KHRMaterialsVariants, KHRXMP } from '@gltf-transform/extensions';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { GRID_NAMES, GRIDS, placer, type World } from '#model';
import { generate } from '#solver3d';
import { exportWorld, packModels, unpackModels } from '../../src/index.ts';
import { piecesOf } from '../../src/io/gltf/models.ts';
import { expectValid, roundedPoints, sceneOf, shapeOf, trianglesOf } from '../support/inspect.ts';
import {
  type Contents,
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

const wall = (children: NodeSpec[] = [], name = 'Wall') =>
  documentOf([{ name, mesh: 1, extras: { ...sockets(), mirror: true }, children }]);
const primitiveOf = (document: Document) => document.getRoot().listMeshes()[0].listPrimitives()[0];
const primitivesIn = ({ meshes = [] }: GLTF.IGLTF) => meshes.flatMap(({ primitives }) => primitives);
const CELLS = 36;

describe.each(['nodes', 'instanced', 'merged'] as const)('in the layout %s', (layout) => {
  /** By way of the packed models, as in the app and from a baked table. */
  async function exportOf(contents: Contents, origin?: World['origin']) {
    const { table, models } = await open(contents);
    const world = { ...(generate(table, { size: [6, 1, 6] }).world as World), origin };
    const glb = await exportWorld(table, world, await unpackModels(await packModels(models)), { layout });
    await expectValid(glb);
    return { glb, json: (await io.binaryToJSON(glb)).json, table, world, models };
  }
  const exported = async (...documents: Document[]) =>
    exportOf(
      Object.fromEntries(
        await Promise.all(documents.map(async (each, at) => [`${at}.glb`, await io.writeBinary(each)])),
      ),
    );

  test('a lit mesh without normals gets flat ones, and an unlit one none', async () => {
    const document = wall();
    // Four vertices, each shared by three faces.
    primitiveOf(document)
      .setAttribute('NORMAL', null)
      .getIndices()
      ?.setArray(Uint16Array.of(0, 1, 2, 0, 2, 5, 0, 5, 1, 2, 1, 5));
    const triangles = trianglesOf(await sceneOf((await exported(document)).glb));
    expect(triangles).toHaveLength(4 * CELLS);
    for (const { points, normal } of triangles)
      expect(normal).toEqual(normalOf(points).map((value) => expect.closeTo(value, 4)));
    primitiveOf(document)
      .getMaterial()
      ?.setExtension(
        'KHR_materials_unlit',
        document.createExtension(KHRMaterialsUnlit).setRequired(true).createUnlit(),
      );
    const { json } = await exported(document);
    expect(primitivesIn(json).filter(({ attributes }) => 'NORMAL' in attributes)).toEqual([]);
    expect(json.extensionsRequired ?? []).not.toContain('KHR_materials_unlit');
  });

  test('a WebP texture gives way to its PNG, and is required if it has none', async () => {
    const webp = Buffer.from('RIFF\x14\0\0\0WEBPVP8L\x08\0\0\0\x2f\0\0\0\0\x88\x88\x08', 'latin1');
    const { json, resources } = await io.writeJSON(withTexture(wall()));
    const withSource = (source?: number) => ({
      ...resources,
      'a.webp': webp,
      'a.gltf': {
        ...json,
        extensionsUsed: ['EXT_texture_webp'],
        images: [{ uri: 'stone.png' }, { uri: 'a.webp' }],
        textures: [{ source, extensions: { EXT_texture_webp: { source: 1 } } }],
      },
    });
    const plain = await exportOf(withSource(0));
    expect(
      (await io.readBinary(plain.glb))
        .getRoot()
        .listTextures()
        .map((texture) => [...(texture.getImage() ?? [])]),
    ).toEqual([[...png]]);
    expect(plain.json.extensionsUsed ?? []).not.toContain('EXT_texture_webp');
    expect((await exportOf(withSource())).json.extensionsRequired).toContain('EXT_texture_webp');
  });

  test('a mesh keeps the name that gives it a collision shape, and its node', async () => {
    const document = wall();
    document.getRoot().listMeshes()[0].setName('Wall-col');
    const { json } = await exported(document);
    expect(json.nodes?.map(({ mesh = -1 }) => json.meshes?.[mesh].name)).toEqual(Array(CELLS).fill('Wall-col'));
  });

  test('points and lines are never GPU instances', async () => {
    const document = wall();
    primitiveOf(document).setMode(Primitive.Mode.LINES);
    expect((await exported(document)).json.extensionsUsed).toBeUndefined();
  });

  test('a part that is scaled to nothing stays a node', async () => {
    const { json } = await exported(wall([{ name: 'Hidden', mesh: 1, scale: [0, 0, 0] }]));
    expect(json.nodes?.filter(({ name, scale }) => name === 'Hidden' && `${scale}` === '0,0,0')).toHaveLength(CELLS);
  });

  test('variants of materials are kept, each once', async () => {
    const snowy = (name: string) => {
      const document = wall([], name);
      const variants = document.createExtension(KHRMaterialsVariants);
      const mapping = variants
        .createMapping()
        .setMaterial(document.createMaterial(`snowy ${name}`))
        .addVariant(variants.createVariant('winter'));
      primitiveOf(document).setExtension(variants.extensionName, variants.createMappingList().addMapping(mapping));
      return document;
    };
    const { json } = await exported(snowy('Wall'), snowy('Roof'));
    const winterOf = ({ extensions }: GLTF.IMeshPrimitive) =>
      json.materials?.[
        (extensions as { KHR_materials_variants: { mappings: { material: number }[] } }).KHR_materials_variants
          .mappings[0].material
      ].name;
    expect(new Set(primitivesIn(json).map(winterOf))).toEqual(new Set(['snowy Wall', 'snowy Roof']));
    expect(json.extensions).toEqual({ KHR_materials_variants: { variants: [{ name: 'winter' }] } });
  });

  test('authors and licences are kept', async () => {
    const by = (author: string, name: string) => {
      const document = wall([], name);
      const packet = document
        .createExtension(KHRXMP)
        .createPacket()
        .setContext({ dc: 'http://purl.org/dc/elements/1.1/' });
      const root = document.getRoot().setExtension(packet.extensionName, packet.setProperty('dc:rights', author));
      Object.assign(root.getAsset(), { copyright: author, extras: { author } });
      return document;
    };
    const packets = (...authors: string[]) => ({
      KHR_xmp_json_ld: { packets: authors.map((author) => ({ 'dc:rights': author })) },
    });
    expect((await exported(by('A', 'Wall'), by('A', 'Roof'))).json).toMatchObject({
      asset: { copyright: 'A', extras: { author: 'A' }, extensions: { KHR_xmp_json_ld: { packet: 0 } } },
      extensions: packets('A'),
    });
    expect((await exported(by('A', 'Wall'), by('B', 'Roof'))).json).toMatchObject({
      asset: { copyright: 'A; B', extras: { sources: [{ author: 'A' }, { author: 'B' }] } },
      extensions: packets('A', 'B'),
    });
  });

  test.each(GRID_NAMES)('pieces and dressing stand where the placer puts them, on a %s grid', async (grid) => {
    const module = {
      model: 'floor.glb',
      mirror: true,
      sockets: GRIDS[grid].byFace(() => '1s'),
      pieces: [{ model: 'lamp.glb', offset: [0.2, 0.1, -0.3], rotation: 40, scale: 0.5 }],
      spots: [{ dressing: ['lamps'], offset: [-0.3, 0, 0.1] }],
    };
    const dressing = { lamps: { models: [{ model: 'lamp.glb', scale: 2 }], spin: true, chance: 0.5 } };
    const { glb, table, world, models } = await exportOf(
      {
        'floor.glb': await glbOf([{ mesh: 1 }]),
        'lamp.glb': await glbOf([{ mesh: 0.4, at: [0.1, 0, 0] }]),
        'kit.json': { grid, cellSize: 2, modules: { module }, dressing },
      },
      [-3, 0, 5],
    );
    const place = placer(table, world);
    const pieces = world.cells.flatMap((entry, cell) => place(cell, entry)?.pieces ?? []);
    const points = pieces.flatMap(({ model, position, angle, scale, mirrored }) => {
      const matrix = new Matrix4()
        .makeRotationY(angle)
        .scale(new Vector3(mirrored ? -scale : scale, scale, scale))
        .setPosition(...position);
      const own = trianglesOf(piecesOf(models).get(model) ?? expect.unreachable());
      return own
        .flatMap((triangle) => triangle.points)
        .map((point) => new Vector3(...point).applyMatrix4(matrix).toArray());
    });
    expect(pieces.length).toBeGreaterThan(2 * CELLS);
    expect(shapeOf(await sceneOf(glb), 20)).toEqual(roundedPoints(points, 20));
  });
});
