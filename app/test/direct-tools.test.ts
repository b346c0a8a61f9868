import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GRIDS, isWithin, type Vec3, type World } from '#model';
import { columnsBetween, dab, line } from '../src/direct/edit/cells.ts';
import { changeBetween, withChanges } from '../src/direct/edit/changes.ts';
import { outlineOf } from '../src/direct/scene/outline.ts';

const SIZE: Vec3 = [30, 1, 30];
const place = fc.tuple(fc.nat(20), fc.constant(0), fc.nat(20));

const areaOf = (corners: Vec3[]) =>
  corners.reduce((sum, [x, , z], index) => sum + corners.at(index - 1)[0] * z - x * corners.at(index - 1)[2], 0) / 2;

describe.each(Object.values(GRIDS))('on the $name grid', (grid) => {
  test('a line goes from side to side, between its ends', () => {
    fc.assert(
      fc.property(place, place, (from, to) => {
        const cells = line(grid, from, to);
        expect([cells[0], cells.at(-1)]).toEqual([from, to]);
        for (const [index, at] of cells.slice(1).entries())
          expect(grid.sides.map((side) => grid.step(cells[index], side))).toContainEqual(at);
      }),
      { seed: 1 },
    );
  });

  test('a brush covers one cell, then those round a corner, and stays in the map', () => {
    expect(dab(grid, SIZE, [5, 0, 5], 1)).toEqual([[5, 0, 5]]);
    expect(dab(grid, SIZE, [5, 0, 5], 2)).toHaveLength({ box: 4, hex: 3, triangle: 6 }[grid.name]);
    expect(dab(grid, SIZE, [0, 0, 0], 5).every((at) => isWithin(SIZE, at))).toBe(true);
  });

  test("a box's outline holds exactly its cells", () => {
    fc.assert(
      fc.property(place, fc.integer({ min: 2, max: 7 }), fc.integer({ min: 1, max: 7 }), (at, width, depth) => {
        const outline = outlineOf(grid, { at, size: [width, 1, depth] });
        expect(areaOf(outline)).toBeCloseTo(width * depth * areaOf(grid.floorOf(at)));
      }),
      { seed: 1 },
    );
  });
});

test('the changes between versions lead from the first to the last', () => {
  const worldOf = (modules: string[]): World => {
    const names = [...new Set(modules)];
    const [palette, cells] = [names.map((module) => ({ module, turn: 0 })), modules.map((name) => names.indexOf(name))];
    return { format: 'mortise-world', version: 1, size: [6, 1, 1], seed: 0, palette, cells };
  };
  const version = fc.array(fc.constantFrom(...'abcd'), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(version, version, version, (...versions) => {
      const [first, second, third] = versions.map(worldOf);
      const changes = [changeBetween(first, second), changeBetween(second, third)];
      expect(changes[0].cells).toEqual([0, 1, 2, 3, 4, 5].filter((cell) => versions[0][cell] !== versions[1][cell]));
      expect(withChanges(first, changes)).toEqual(third);
    }),
    { seed: 1 },
  );
});

test('on boxes a line takes the fewest steps, a dab is cut by the edge, and a box holds whole columns', () => {
  expect(line(GRIDS.box, [1, 0, 9], [8, 0, 2])).toHaveLength(15);
  expect(dab(GRIDS.box, [4, 1, 4], [0, 0, 3], 3).join(' ')).toBe('0,0,2 1,0,2 0,0,3 1,0,3');
  expect(columnsBetween([9, 4, 9], [6, 2, 1], [3, 2, 5])).toEqual({ at: [3, 0, 1], size: [4, 4, 5] });
});
