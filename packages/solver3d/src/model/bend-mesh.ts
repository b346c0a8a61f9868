import type { Vec3 } from '../grid/places.ts';
import { cross, scaled, sum, unit } from '../grid/vectors.ts';
import { axesAt, type Bend } from './bend.ts';

/** A mesh's numbers by attribute, vertex after vertex. Any but these three are only carried along. */
export type Channels<Values = number[]> = { position: Values; normal?: Values; tangent?: Values } & Record<
  string,
  Values
>;

/** In the scene's units. A vertex this near a crease lies on it. */
const ON_CREASE = 1e-4;

/** Cuts the triangles that cross a crease along it, so that they can fold there. The new vertices join the channels. */
function cutAt(channels: Channels, triangles: ArrayLike<number>, [axis, at]: Bend['creases'][number]): number[] {
  const { position } = channels;
  const beyond = (vertex: number): number => position[3 * vertex + axis] - at;
  const sideOf = (vertex: number): number => (Math.abs(beyond(vertex)) < ON_CREASE ? 0 : Math.sign(beyond(vertex)));
  function addCrossing(from: number, to: number): number {
    const [count, part] = [position.length / 3, beyond(from) / (beyond(from) - beyond(to))];
    for (const values of Object.values(channels))
      for (let size = values.length / count, index = 0; index < size; index++)
        values.push(values[from * size + index] * (1 - part) + values[to * size + index] * part);
    return count;
  }
  const cut: number[] = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const corners = [triangles[first], triangles[first + 1], triangles[first + 2]];
    const outline = corners.flatMap((from, index) => {
      const to = corners[(index + 1) % 3];
      return sideOf(from) * sideOf(to) < 0 ? [from, addCrossing(from, to)] : from;
    });
    const halves =
      outline.length === 3 ? [outline] : [-1, 1].map((side) => outline.filter((vertex) => sideOf(vertex) !== side));
    for (const half of halves)
      for (let corner = 2; corner < half.length; corner++) cut.push(half[0], half[corner - 1], half[corner]);
  }
  return cut;
}

/** Replaces the direction that begins at an index with the same parts of other axes. */
function redirect(values: number[], at: number, [x, y, z]: Vec3[]): void {
  [values[at], values[at + 1], values[at + 2]] = unit(
    sum(sum(scaled(x, values[at]), scaled(y, values[at + 1])), scaled(z, values[at + 2])),
  );
}

/** A mesh bent to its cells, with more vertices where it had to be cut. Points and lines have no `triangles`. */
export function bendMesh(
  bend: Bend,
  straight: Channels<ArrayLike<number>>,
  triangles: ArrayLike<number> = [],
): { channels: Channels; triangles: ArrayLike<number> } {
  const channels = Object.fromEntries(
    Object.entries(straight).map(([name, values]) => [name, Array.from(values)]),
  ) as Channels;
  const cut = bend.creases.reduce((corners, crease) => cutAt(channels, corners, crease), triangles);
  const { position, normal, tangent } = channels;
  for (let vertex = 0, at = 0; at < position.length; vertex++, at += 3) {
    const point: Vec3 = [position[at], position[at + 1], position[at + 2]];
    [position[at], position[at + 1], position[at + 2]] = bend.point(point);
    if (!normal) continue;
    const [x, y, z] = axesAt(bend, point);
    redirect(normal, at, [cross(y, z), cross(z, x), cross(x, y)]);
    if (tangent) redirect(tangent, 4 * vertex, [x, y, z]);
  }
  return { channels, triangles: cut };
}
