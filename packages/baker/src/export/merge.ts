import type { Accessor, Material, Primitive, TypedArray } from '@gltf-transform/core';
import type { Vec3 } from '#model';
import type { Values } from '../io/gltf/binary.ts';
import type { Draft, Reshape, Tree } from '../io/gltf/draft.ts';
import { cornersOf, SPATIAL } from '../io/gltf/normalise.ts';
import { checkBytes, FILE_LIMITS } from '../schema/limits.ts';
import { movedBy } from './geometry.ts';
import { batchedMeshes } from './markers.ts';
import type { Group } from './placements.ts';
import { combine, matrixOf } from './poses.ts';

/** A primitive under a matrix, repeated at some positions. */
interface Run {
  primitive: Primitive;
  moved: Reshape;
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
  const valuesOf = (run: Run): Values => run.moved.attribute(semantic, attributeOf(run, semantic), false);
  const first = valuesOf(runs[0]);
  const Numbers = first.array.constructor as new (length: number) => TypedArray;
  const joined = new Numbers(total(runs, (run) => valuesOf(run).array.length));
  let at = 0;
  for (const run of runs) {
    const values = valuesOf(run).array;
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
  return { ...first, array: joined };
}

function joinCorners(runs: Run[]): Uint32Array<ArrayBuffer> {
  const joined = new Uint32Array(total(runs, ({ primitive }) => cornersOf(primitive).length));
  let [at, firstVertex] = [0, 0];
  for (const run of runs) {
    const [corners, count] = [new Uint32Array(run.moved.indices(run.primitive).array), vertexCount(run)];
    for (let repeat = 0; repeat < run.positions.length; repeat++, firstVertex += count)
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
    for (const { mesh, matrix } of batchedMeshes(group)) {
      const moved = movedBy(combine(matrix, matrixOf({ turn: group.entry.turn })));
      for (const primitive of mesh.listPrimitives()) {
        const run = { primitive, moved, positions: group.positions };
        const [material, layout] = [primitive.getMaterial(), layoutOf(primitive)];
        const layouts = byMaterial.get(material) ?? new Map<string, Run[]>();
        const runs = layouts.get(layout) ?? [];
        runs.push(run);
        byMaterial.set(material, layouts.set(layout, runs));
        bytes += total([run], bytesOf);
      }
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
