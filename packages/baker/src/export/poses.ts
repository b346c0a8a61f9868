import type { mat4, vec4 } from '@gltf-transform/core';
import { type Frame, turnPoint, type Vec3 } from '#model';

const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The quaternion of a `rotation.y`. */
export const rotationOf = (angle: number): vec4 => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];

export const matrixOf = ({ angle = 0, scale = 1, mirrored = false }: Partial<Frame>): mat4 =>
  [
    ...AXES.flatMap((axis) => [...turnPoint(axis, angle, mirrored).map((value) => value * scale), 0]),
    0,
    0,
    0,
    1,
  ] as mat4;

export const MIRROR = matrixOf({ mirrored: true });
