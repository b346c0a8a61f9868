import { Document, type Node } from '@gltf-transform/core';
import type { Mesh, Object3D } from 'three';
import { InputError } from '#model';
import { checkBytes, checkCount, FILE_LIMITS } from '../../schema/limits.ts';
import type { Files, Warn } from '../files/files.ts';
import { endingOf } from '../files/paths.ts';
import { loadFbx } from './fbx.ts';
import { MODEL_LIMITS } from './limits.ts';
import type { Loaded } from './loading.ts';
import { materialMaker } from './materials.ts';
import { loadObj } from './obj.ts';
import { primitivesOf } from './primitives.ts';
import { readTextureImage } from './textures.ts';
import { Quaternion, Vector3 } from './three.ts';
import { loadVox } from './vox.ts';

type Load = (bytes: Uint8Array, path: string, files: Files, warn: Warn) => Loaded | Promise<Loaded>;

const LOADERS: Record<string, Load> = { fbx: loadFbx, obj: loadObj, vox: loadVox };

const isMesh = (object: Object3D): object is Mesh =>
  'isMesh' in object && 'position' in (object as Mesh).geometry.attributes;

/** An empty that the artist named, as cameras, lamps and bones are not. */
const isMarker = (object: Object3D): boolean =>
  object.type === 'Group' && object.name !== '' && object.children.length === 0;

/**
 * Nodes keep their names and their places. Their turns and scales, which in these formats mostly stand for units and
 * axes, go into the meshes.
 */
async function documentOf(
  { root, hasLinearColours }: Loaded,
  files: Files,
  path: string,
  warn: Warn,
): Promise<Document> {
  const document = new Document();
  const materialOf = materialMaker(
    document,
    (reference) => readTextureImage(files, path, reference, warn),
    hasLinearColours,
  );
  let count = 0;
  async function nodesOf(object: Object3D, parentPlace: InstanceType<typeof Vector3>, depth: number): Promise<Node[]> {
    checkCount(path, ++count, 'nodes or more', FILE_LIMITS.nodes);
    checkCount(path, depth, 'levels of nodes or more', FILE_LIMITS.nodeDepth);
    const isHolder = object.name === '' && !isMesh(object);
    const place = isHolder ? parentPlace : new Vector3().setFromMatrixPosition(object.matrixWorld);
    if (!object.matrixWorld.elements.every(Number.isFinite)) throw new Error('a place is not a number');
    const children: Node[] = [];
    for (const child of object.children) children.push(...(await nodesOf(child, place, depth + 1)));
    const primitives = isMesh(object) ? await primitivesOf(document, object, materialOf) : [];
    if (isHolder || (children.length + primitives.length === 0 && !isMarker(object))) return children;
    const node = document.createNode(object.userData.originalName ?? object.name);
    node.setTranslation(place.clone().sub(parentPlace).toArray());
    if (isMarker(object)) node.setRotation(object.getWorldQuaternion(new Quaternion()).normalize().toArray());
    if (primitives.length > 0) node.setMesh(document.createMesh(node.getName()));
    for (const primitive of primitives) node.getMesh()?.addPrimitive(primitive);
    for (const child of children) node.addChild(child);
    return [node];
  }
  root.updateMatrixWorld(true);
  const scene = document.createScene();
  for (const node of await nodesOf(root, new Vector3(), 0)) scene.addChild(node);
  return document;
}

/** Reads the FBX, OBJ or `.vox` at `path` as a glTF document, with the materials and textures that it names among `files`. */
export async function convertModel(files: Files, path: string, bytes: Uint8Array, warn: Warn): Promise<Document> {
  checkBytes(`${path}: the file`, bytes.length, MODEL_LIMITS.fileBytes);
  try {
    return await documentOf(await LOADERS[endingOf(path)](bytes, path, files, warn), files, path, warn);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path}: the file is damaged, and cannot be read (${(error as Error).message}).`);
  }
}
