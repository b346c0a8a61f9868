import { Document, type mat4 } from '@gltf-transform/core';
import { BufferAttribute, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { movedBy } from '../../src/export/geometry.ts';

const document = new Document();
const accessorOf = (numbers: number[]) =>
  document
    .createAccessor()
    .setType(numbers.length === 4 ? 'VEC4' : 'VEC3')
    .setArray(new Float32Array(numbers));
const closeTo = (numbers: Iterable<number>) => [...numbers].map((number) => expect.closeTo(number, 5));
const direction = [0.48, 0.6, 0.64];

describe.each([1, -1])('under a matrix that turns, stretches and has handedness %i', (hand) => {
  const turn = new Quaternion().setFromAxisAngle(new Vector3(...direction), 1);
  const matrix = new Matrix4().compose(new Vector3(5, 6, 7), turn, new Vector3(2 * hand, 3, 0.5));
  const moved = movedBy(matrix.toArray() as mat4);
  const three = () => new BufferAttribute(new Float32Array(direction), 3);

  test.each<[string, boolean, number[], Iterable<number>]>([
    ['POSITION', false, direction, three().applyMatrix4(matrix).array],
    ['POSITION', true, direction, three().applyMatrix3(new Matrix3().setFromMatrix4(matrix)).array],
    ['NORMAL', false, direction, three().applyNormalMatrix(new Matrix3().getNormalMatrix(matrix)).array],
    ['TANGENT', false, [...direction, 1], [...three().transformDirection(matrix).array, hand]],
    ['COLOR_0', false, direction, direction],
  ])('%s (of a morph target: %s) moves as in three.js', (semantic, isMorph, given, expected) =>
    expect([...moved.attribute(semantic, accessorOf(given), isMorph).array]).toEqual(closeTo(expected)),
  );

  test('triangles keep facing outward, and those that shared their corners still do', () => {
    const indices = document.createAccessor().setArray(new Uint16Array([0, 1, 2]));
    const [first, second] = [0, 1].map(() => moved.indices(document.createPrimitive().setIndices(indices)).array);
    expect([...first]).toEqual(hand > 0 ? [0, 1, 2] : [0, 2, 1]);
    expect(second).toBe(first);
  });
});
