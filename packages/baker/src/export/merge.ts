import {
  type Accessor,
  type Document,
  type Material,
  MathUtils,
  type mat4,
  type Node,
  type Primitive,
  type TypedArray,
} from '@gltf-transform/core';
import type { Vec3 } from '#model';
import type { Copy } from '../gltf/copier.ts';
import { cornersOf, SPATIAL } from '../gltf/normalise.ts';
import { checkBytes, FILE_LIMITS } from '../kit/limits.ts';
import { createAccessor, movedAttribute, movedCorners } from './geometry.ts';
import { batchedMeshes } from './markers.ts';
import { combine, type Group, ROTATIONS } from './placements.ts';

/** A primitive under a matrix, repeated at some positions. */
interface Run {
  primitive: Primitive;
  matrix: mat4;
  positions: Vec3[];
}

const attributeOf = ({ primitive }: Run, semantic: string): Accessor => primitive.getAttribute(semantic) as Accessor;
const vertexCount = (run: Run): number => attributeOf(run, 'POSITION').getCount();
const total = (runs: Run[], each: (run: Run) => number): number =>
  runs.reduce((sum, run) => sum + each(run) * run.positions.length, 0);

/** Primitives can be joined when this is equal. */
function layoutOf(primitive: Primitive): string {
  const formats = primitive
    .listSemantics()
    .sort()
    .map((semantic) => {
      const accessor = primitive.getAttribute(semantic) as Accessor;
      return Object.hasOwn(SPATIAL, semantic)
        ? semantic
        : [semantic, accessor.getType(), accessor.getComponentType(), accessor.getNormalized()];
    });
  return `${primitive.getMode()} ${formats}`;
}

function joinAttribute(target: Document, runs: Run[], semantic: string): Accessor {
  const first = attributeOf(runs[0], semantic);
  const isSpatial = Object.hasOwn(SPATIAL, semantic);
  const Values = isSpatial ? Float32Array : (first.getArray()?.constructor as new (length: number) => TypedArray);
  const joined = new Values(total(runs, vertexCount) * first.getElementSize());
  let at = 0;
  for (const run of runs) {
    const accessor = attributeOf(run, semantic);
    const values = isSpatial ? movedAttribute(semantic, accessor, run.matrix) : (accessor.getArray() as TypedArray);
    for (const [x, y, z] of run.positions) {
      joined.set(values, at);
      const end = at + values.length;
      for (; semantic === 'POSITION' && at < end; at += 3) {
        joined[at] += x;
        joined[at + 1] += y;
        joined[at + 2] += z;
      }
      at = end;
    }
  }
  return createAccessor(target, first.getType(), joined).setNormalized(!isSpatial && first.getNormalized());
}

function joinCorners(runs: Run[]): Uint32Array<ArrayBuffer> {
  const joined = new Uint32Array(total(runs, ({ primitive }) => cornersOf(primitive).length));
  let [at, firstVertex] = [0, 0];
  for (const run of runs) {
    const corners = Uint32Array.from(movedCorners(run.primitive, run.matrix));
    for (let repeat = 0; repeat < run.positions.length; repeat++, firstVertex += vertexCount(run))
      for (let corner = 0; corner < corners.length; corner++) joined[at++] = firstVertex + corners[corner];
  }
  return joined;
}

function bytesOf(run: Run): number {
  const floats = run.primitive.listAttributes().reduce((sum, accessor) => sum + accessor.getElementSize(), 0);
  return 4 * (floats * vertexCount(run) + cornersOf(run.primitive).length);
}

/** One node for each material, with all the geometry that has it. */
export function mergeGroups(target: Document, copy: Copy, groups: Group[]): Node[] {
  const byMaterial = new Map<Material | null, Map<string, Run[]>>();
  let bytes = 0;
  for (const group of groups) {
    const turn = MathUtils.compose([0, 0, 0], ROTATIONS[group.entry.turn], [1, 1, 1], [] as unknown as mat4).map(
      Math.round,
    ) as mat4;
    for (const { mesh, matrix } of batchedMeshes(group))
      for (const primitive of mesh.listPrimitives()) {
        const run = { primitive, matrix: combine(matrix, turn), positions: group.positions };
        const [layouts, layout] = [byMaterial.get(primitive.getMaterial()) ?? new Map(), layoutOf(primitive)];
        byMaterial.set(primitive.getMaterial(), layouts.set(layout, layouts.get(layout) ?? []));
        layouts.get(layout).push(run);
        bytes += total([run], bytesOf);
      }
  }
  checkBytes('Merged, this world', bytes, FILE_LIMITS.mergedBytes);
  return [...byMaterial].map(([material, layouts]) => {
    const name = material?.getName() || 'merged';
    const mesh = target.createMesh(name);
    for (const runs of layouts.values()) {
      const [{ primitive: first }] = runs;
      const primitive = target
        .createPrimitive()
        .setMode(first.getMode())
        .setMaterial(material && copy(material));
      for (const semantic of first.listSemantics())
        primitive.setAttribute(semantic, joinAttribute(target, runs, semantic));
      mesh.addPrimitive(primitive.setIndices(createAccessor(target, 'SCALAR', joinCorners(runs))));
    }
    return target.createNode(name).setMesh(mesh);
  });
}
