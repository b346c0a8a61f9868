// Modules stand still. A skin's pose and a morph's weights are worked into the vertices, so that all see the same shape.
import type { Accessor, Document, Mesh, mat4, Node, Primitive, PrimitiveTarget, Skin } from '@gltf-transform/core';
import { combine, floatsOf, IDENTITY, invert, moveVectors, SPATIAL } from './vectors.ts';

const SKINNING = /^(JOINTS|WEIGHTS)_/;

/** Gives a primitive or a morph target its own floats for an attribute, to be changed in place. */
function ownFloats(document: Document, holder: Primitive | PrimitiveTarget, semantic: string): Float32Array {
  const shared = holder.getAttribute(semantic) as Accessor;
  const floats = floatsOf(shared);
  holder.setAttribute(semantic, document.createAccessor().setType(shared.getType()).setArray(floats));
  return floats;
}

function applyMorphs(document: Document, primitive: Primitive, weights: number[]): void {
  for (const semantic of primitive.listSemantics()) {
    const morphs = primitive.listTargets().map((target) => target.getAttribute(semantic));
    if (!morphs.some((morph, index) => morph && weights[index])) continue;
    const width = (primitive.getAttribute(semantic) as Accessor).getElementSize();
    const values = ownFloats(document, primitive, semantic);
    for (const [index, morph] of morphs.entries()) {
      if (!morph || !weights[index]) continue;
      const size = morph.getElementSize();
      for (const [at, change] of floatsOf(morph).entries())
        values[Math.floor(at / size) * width + (at % size)] += weights[index] * change;
    }
    // This brings directions back to length 1.
    if (Object.hasOwn(SPATIAL, semantic)) moveVectors(values, semantic, IDENTITY);
  }
}

/** glTF puts skinned vertices where their joints are, whatever their node's transform. These matrices undo the latter. */
function jointMatrices(node: Node, skin: Skin): mat4[] {
  const toNode = invert(node.getWorldMatrix());
  return skin.listJoints().map((joint, index) => {
    const inverseBind = (skin.getInverseBindMatrices()?.getElement(index, []) ?? IDENTITY) as mat4;
    return combine(combine(inverseBind, joint.getWorldMatrix()), toNode);
  });
}

function blendedMatrix(primitive: Primitive, vertex: number, joints: mat4[]): mat4 {
  const blend = IDENTITY.map(() => 0) as mat4;
  for (let set = 0; primitive.getAttribute(`JOINTS_${set}`); set++) {
    const [indices, weights] = ['JOINTS', 'WEIGHTS'].map(
      (name) => primitive.getAttribute(`${name}_${set}`)?.getElement(vertex, [] as number[]) ?? [],
    );
    for (const [slot, weight] of weights.entries())
      if (weight) for (const [at, value] of joints[indices[slot]].entries()) blend[at] += weight * value;
  }
  const totalWeight = blend[15];
  return totalWeight ? (blend.map((value) => value / totalWeight) as mat4) : IDENTITY;
}

function applySkin(document: Document, primitive: Primitive, joints: mat4[]): void {
  const count = (primitive.getAttribute('POSITION') as Accessor).getCount();
  const attributes = [primitive, ...primitive.listTargets()].flatMap((holder) =>
    Object.keys(SPATIAL)
      .filter((semantic) => holder.getAttribute(semantic))
      .map((semantic) => ({ semantic, values: ownFloats(document, holder, semantic), isMorph: holder !== primitive })),
  );
  for (let vertex = 0; vertex < count; vertex++) {
    const matrix = blendedMatrix(primitive, vertex, joints);
    for (const { semantic, values, isMorph } of attributes) {
      const width = values.length / count;
      moveVectors(values.subarray(vertex * width, (vertex + 1) * width), semantic, matrix, isMorph);
    }
  }
}

/** A mesh that can be changed without changing other nodes that show it. */
function ownMesh(mesh: Mesh): Mesh {
  const own = mesh.clone();
  for (const primitive of mesh.listPrimitives()) {
    const copy = primitive.clone();
    for (const target of primitive.listTargets()) copy.removeTarget(target).addTarget(target.clone());
    own.removePrimitive(primitive).addPrimitive(copy);
  }
  return own;
}

/** Morph targets stay, with weights of 0. Skins go, with their joints and weights. */
export function applyRestPose(document: Document): void {
  for (const node of document.getRoot().listNodes()) {
    const [mesh, skin] = [node.getMesh(), node.getSkin()];
    const weights = node.getWeights().length > 0 ? node.getWeights() : (mesh?.getWeights() ?? []);
    if (!mesh || !(skin || [...weights, ...mesh.getWeights()].some(Boolean))) continue;
    const posed = ownMesh(mesh).setWeights(weights.map(() => 0));
    node.setMesh(posed).setWeights([]).setSkin(null);
    for (const primitive of posed.listPrimitives()) {
      applyMorphs(document, primitive, weights);
      if (skin) applySkin(document, primitive, jointMatrices(node, skin));
    }
  }
  for (const mesh of document.getRoot().listMeshes())
    for (const primitive of mesh.listPrimitives())
      for (const semantic of primitive.listSemantics())
        if (SKINNING.test(semantic)) primitive.setAttribute(semantic, null);
}
