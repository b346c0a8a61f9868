import { Document, type Node, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { encode } from 'fast-png';
import { GRIDS } from '#model';
import { bake, filesOf, readKit } from '../../src/index.ts';

export const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
export const png = encode({ width: 2, height: 2, data: new Uint8Array(16).fill(200) });

/** The same label on all six faces, as extras. */
export const sockets = (label: string | number = '1s') =>
  Object.fromEntries(GRIDS.box.faces.map((face) => [`socket_${face}`, label]));

export interface NodeSpec {
  name?: string;
  extras?: Record<string, unknown>;
  /** Gives the node a lopsided tetrahedron of about this size, so that every turn and mirror of it differs. */
  mesh?: number;
  /** Stretches the tetrahedron to these bounds instead: its least corner and its greatest. */
  bounds?: [number[], number[]];
  at?: [number, number, number];
  rotation?: [number, number, number, number];
  scale?: [number, number, number];
  children?: NodeSpec[];
}

const lopsided = (size: number) =>
  [
    [0.05, 0, 0.05],
    [0.4, 0, 0.1],
    [0.1, 0.6, 0.05],
    [0.05, 0.1, 0.3],
  ].map((point) => point.map((value) => value * size));

/** Its lower edge and its upper one each span the whole width and depth. */
const stretched = ([[west, low, north], [east, high, south]]: number[][]) => [
  [west, low, north],
  [east, high, north],
  [west, high, south],
  [east, low, south],
];

function tetrahedron(document: Document, points: number[][]) {
  const faces = [
    [0, 2, 1],
    [0, 1, 3],
    [0, 3, 2],
    [1, 2, 3],
  ].map((face) => face.map((point) => points[point]));
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>) =>
    document
      .createAccessor('', document.getRoot().listBuffers()[0] ?? document.createBuffer())
      .setType(type)
      .setArray(array);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(faces.flat(2))))
    .setAttribute(
      'NORMAL',
      accessor('VEC3', new Float32Array(faces.flatMap((face) => face.flatMap(() => normalOf(face))))),
    )
    .setAttribute(
      'TEXCOORD_0',
      accessor(
        'VEC2',
        new Float32Array(24).map((_, index) => (index % 5) / 4),
      ),
    )
    .setAttribute('COLOR_0', accessor('VEC3', new Float32Array(36).fill(0.5)))
    .setIndices(
      accessor(
        'SCALAR',
        new Uint16Array(12).map((_, index) => index),
      ),
    )
    .setMaterial(document.getRoot().listMaterials()[0] ?? document.createMaterial('stone'));
  return document.createMesh().addPrimitive(primitive);
}

/** The unit normal that a triangle's winding gives it. */
export function normalOf([a, b, c]: number[][]) {
  const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
  const normal = [0, 1, 2].map((axis) => u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3]);
  return normal.map((value) => value / Math.hypot(...normal));
}

export function documentOf(specs: NodeSpec[], sceneExtras = {}) {
  const document = new Document();
  const build = ({
    name,
    extras = {},
    mesh,
    bounds,
    at = [0, 0, 0],
    rotation = [0, 0, 0, 1],
    scale = [1, 1, 1],
    children = [],
  }: NodeSpec): Node => {
    const node = document.createNode(name).setExtras(extras).setTranslation(at).setRotation(rotation).setScale(scale);
    for (const child of children) node.addChild(build(child));
    const points = bounds ? stretched(bounds) : mesh && lopsided(mesh);
    return node.setMesh(points ? tetrahedron(document, points) : null);
  };
  const scene = document.createScene().setExtras(sceneExtras);
  for (const spec of specs) scene.addChild(build(spec));
  return document;
}

export const glbOf = (specs: NodeSpec[], sceneExtras = {}) => io.writeBinary(documentOf(specs, sceneExtras));

export function withTexture(document: Document, uri = 'stone.png') {
  const texture = document.createTexture('stone').setImage(png).setMimeType('image/png').setURI(uri);
  document.getRoot().listMaterials()[0].setBaseColorTexture(texture);
  return document;
}

export type Contents = Record<string, Uint8Array | string | object>;

export const bytesOf = (content: Contents[string]) =>
  content instanceof Uint8Array
    ? content
    : new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));

/** Reads and bakes a kit from files given by path. */
export async function open(contents: Contents, entry?: string) {
  const files = filesOf(new Map(Object.entries(contents).map(([path, content]) => [path, bytesOf(content)])));
  const opened = await readKit(files, entry);
  return { ...opened, table: bake(opened.kit) };
}
