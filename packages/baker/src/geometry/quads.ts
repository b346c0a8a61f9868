import { InputError, type Plan, type Vec3 } from '#model';
import type { Mesh } from './mesh.ts';

/** Points this near each other are one, as a share of the model's size. Exporters split points at every seam. */
const WELD = 1e-5;

/** The quads of a model. A file holds each as two triangles, one after the other. */
export function planOfMesh(mesh: Mesh, file: string): Plan {
  const tolerance = WELD * Math.max(...mesh.max.map((high, axis) => high - mesh.min[axis]));
  const points: Vec3[] = [];
  const indices = new Map<string, number>();
  function weld(point: Vec3): number {
    const key = `${point.map((value) => Math.round(value / tolerance))}`;
    if (!indices.has(key)) indices.set(key, points.push(point) - 1);
    return indices.get(key) as number;
  }
  const corners = Array.from({ length: mesh.corners.length / 3 }, (_, corner) =>
    weld([...mesh.corners.subarray(3 * corner, 3 * corner + 3)] as Vec3),
  );
  const quads: Plan['quads'] = [];
  for (let at = 0; at < corners.length; at += 6) {
    const [first, second] = [corners.slice(at, at + 3), corners.slice(at + 3, at + 6)];
    const [apexes, others] = [
      first.filter((point) => !second.includes(point)),
      second.filter((point) => !first.includes(point)),
    ];
    if (apexes.length !== 1 || others.length !== 1)
      throw new InputError(
        `${file}: a plan must be made of quads alone, and face ${quads.length + 1} is none. Do not triangulate or compress it.`,
      );
    // A model's faces run anticlockwise, and a plan's clockwise.
    const apex = first.indexOf(apexes[0]);
    quads.push([apexes[0], first[(apex + 2) % 3], others[0], first[(apex + 1) % 3]]);
  }
  return { points, quads };
}
