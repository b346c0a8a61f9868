import fc from 'fast-check';
import { expect, it } from 'vitest';
import { columnsBetween, dab, line } from '../src/direct/edit/cells.ts';

const side = fc.integer({ min: 0, max: 20 });
const cell = fc.tuple(side, fc.constant(1), side);
const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);

it('a line goes from end to end by the fewest steps, each through a face', () => {
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const cells = line(from, to);
      expect([cells[0], cells.at(-1)]).toEqual([from, to]);
      expect(cells.slice(1).map((at, index) => apart(at, cells[index]))).toEqual(Array(apart(from, to)).fill(1));
    }),
    { seed: 1 },
  );
});

it('a dab is cut by the edge of the grid', () => {
  expect(dab([4, 1, 4], [0, 0, 3], 3).join(' ')).toBe('0,0,2 1,0,2 0,0,3 1,0,3');
});

it('a box holds both its corners, in every layer', () => {
  expect(columnsBetween([9, 4, 9], [6, 2, 1], [3, 2, 5])).toEqual({ at: [3, 0, 1], size: [4, 4, 5] });
});
