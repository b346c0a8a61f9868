import {
  type Accessor,
  type Material,
  MathUtils,
  type mat4,
  type Primitive,
  type TypedArray,
} from '@gltf-transform/core';
import type { Vec3 } from '#model';
import type { Values } from '../gltf/binary.ts';
import type { Draft, Tree } from '../gltf/draft.ts';
import { cornersOf, SPATIAL } from '../gltf/normalise.ts';
import { checkBytes, FILE_LIMITS } from '../kit/limits.ts';
import { movedAttribute, movedCorners } from './geometry.ts';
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

function joinAttribute(runs: Run[], semantic: string): Values {
  const first = attributeOf(runs[0], semantic);
  const isSpatial = Object.hasOwn(SPATIAL, semantic);
  const Numbers = isSpatial ? Float32Array : (first.getArray()?.constructor as new (length: number) => TypedArray);
  const joined = new Numbers(total(runs, vertexCount) * first.getElementSize());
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
  return { array: joined, type: first.getType(), normalized: !isSpatial && first.getNormalized() };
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
export function mergeGroups(draft: Draft, groups: Group[]): Tree[] {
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
    const primitives = [...layouts.values()].map((runs) => ({
      attributes: draft.attributes(runs[0].primitive.listSemantics(), (semantic) => joinAttribute(runs, semantic)),
      indices: draft.binary.accessor({ array: joinCorners(runs), type: 'SCALAR' }, 'indices'),
      material: draft.material(material),
      mode: runs[0].primitive.getMode(),
    }));
    return { name, mesh: draft.addMesh({ name, primitives }), children: [] };
  });
}
