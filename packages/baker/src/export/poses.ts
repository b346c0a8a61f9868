import type { mat4, vec4 } from '@gltf-transform/core';
import { NORMALS, type Pose, posePoint } from '#model';

/** The quaternion of each turn. */
export const ROTATIONS: vec4[] = [
  [0, 0, 0, 1],
  [0, Math.SQRT1_2, 0, Math.SQRT1_2],
  [0, 1, 0, 0],
  [0, -Math.SQRT1_2, 0, Math.SQRT1_2],
];

export const matrixOf = (pose: Pose): mat4 =>
  [...[NORMALS.east, NORMALS.top, NORMALS.south].flatMap((axis) => [...posePoint(axis, pose), 0]), 0, 0, 0, 1] as mat4;

export const MIRROR = matrixOf({ turn: 0, mirrored: true });

/** `first`, then `second`. */
export const combine = (first: mat4, second: mat4): mat4 =>
  first.map((_, at) =>
    [0, 1, 2, 3].reduce((sum, step) => sum + second[step * 4 + (at % 4)] * first[at - (at % 4) + step], 0),
  ) as mat4;
