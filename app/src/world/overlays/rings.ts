import { Vector3 } from 'three';
import type { Vec3 } from '#model';
import type { WorldObject } from '#scene';

/** A cell's outline, anticlockwise from above, in the world's own space. `height` is in cells from the cell's middle. */
export const ringOf = ({ grid, cellSize }: WorldObject, at: Vec3, height: number, scale = 1): Vector3[] =>
  grid.outline
    .map(([x, z]) => new Vector3(...grid.pointIn(at, [scale * x, height, scale * z])).multiply(cellSize))
    .reverse();

/** The corners of triangles that fill a ring. */
export const fanOf = ([first, ...rest]: Vector3[]): Vector3[] =>
  rest.slice(1).flatMap((corner, index) => [first, rest[index], corner]);
