import { Document } from '@gltf-transform/core';
import { BoxGeometry, type BufferGeometry, Color } from 'three';
import { filesOf, type KitModule, readPack } from '../../src/index.ts';
import { bytesOf, type Contents, io } from './models.ts';

export interface Part {
  geometry: BufferGeometry;
  colour?: string;
}

type Range = [number, number];

/** A closed box between these bounds on x, y and z. */
export const box = ([x0, x1]: Range, [y0, y1]: Range, [z0, z1]: Range, colour?: string): Part => ({
  geometry: new BoxGeometry(x1 - x0, y1 - y0, z1 - z0).translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2),
  colour,
});

export const WHOLE: Range = [-0.5, 0.5];
const MIDDLE: Range = [-0.2, 0.2];
const ARMS: Record<string, [Range, Range]> = {
  e: [[0.2, 0.5], MIDDLE],
  w: [[-0.5, -0.2], MIDDLE],
  s: [MIDDLE, [0.2, 0.5]],
  n: [MIDDLE, [-0.5, -0.2]],
};

/** A wall from the middle of a cell to each of the sides whose initial is given. */
export const wall = (sides: string, height = 1) => [
  box(MIDDLE, [0, height], MIDDLE),
  ...[...sides].map((side) => box(ARMS[side][0], [0, height], ARMS[side][1])),
];

/** A tile of ground with a road to those sides, which is sunk by `kerb` and has a colour of its own. */
export function tile(sides: string, { kerb = 0.01, road = 'grey', ground = 'green' } = {}) {
  const bands: Range[] = [[-0.5, -0.2], MIDDLE, [0.2, 0.5]];
  const names = [' n ', 'w.e', ' s '];
  return bands.flatMap((z, row) =>
    bands.map((x, column) => {
      const isRoad = sides !== '' && `${sides}.`.includes(names[row][column]);
      return box(x, [0, isRoad ? 0.1 - kerb : 0.1], z, isRoad ? road : ground);
    }),
  );
}

export const roads = (options?: Parameters<typeof tile>[1]) => ({
  plain: tile('', options),
  straight: tile('ns', options),
  bend: tile('ne', options),
  fork: tile('nes', options),
  end: tile('n', options),
});

export const walls = () => ({ straight: wall('ew'), corner: wall('ne'), fork: wall('ews'), end: wall('e') });

/** A model with a node for each entry, each `spacing` further east. */
export function modelOf(nodes: Record<string, Part[]>, spacing = 0) {
  const document = new Document();
  const [scene, buffer] = [document.createScene(), document.createBuffer()];
  for (const [at, [name, parts]] of Object.entries(nodes).entries()) {
    const mesh = document.createMesh();
    for (const { geometry, colour = 'white' } of parts) {
      const array = new Float32Array((geometry.index ? geometry.toNonIndexed() : geometry).attributes.position.array);
      const { r, g, b } = new Color(colour);
      const material = document.createMaterial().setBaseColorFactor([r, g, b, 1]);
      const positions = document.createAccessor('', buffer).setType('VEC3').setArray(array);
      mesh.addPrimitive(document.createPrimitive().setAttribute('POSITION', positions).setMaterial(material));
    }
    scene.addChild(
      document
        .createNode(name)
        .setMesh(mesh)
        .setTranslation([at * spacing, 0, 0]),
    );
  }
  return document;
}

/** A GLB for each model, as in a downloaded pack. */
export async function packFiles(models: Record<string, Part[]>): Promise<Contents> {
  const entries = Object.entries(models).map(async ([name, parts]) => [
    `${name}.glb`,
    await io.writeBinary(modelOf({ [name]: parts })),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

export const filesWith = (contents: Contents) =>
  filesOf(new Map(Object.entries(contents).map(([path, content]) => [path, bytesOf(content)])));

/** Opens a pack. With `fields`, a `kit.json` lists the modules, and may add some that have no model. */
export async function openPack(models: Record<string, Part[]>, fields?: Record<string, KitModule>, rest = {}) {
  const listed = Object.fromEntries(
    Object.keys(models).map((name) => [name, { model: `${name}.glb`, ...fields?.[name] }]),
  );
  const kit = fields && { 'kit.json': { modules: { ...fields, ...listed }, ...rest } };
  return readPack(filesWith({ ...(await packFiles(models)), ...kit }), undefined, { keepFaults: true });
}
