import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellCount, cellIndex, cellPlace, GRIDS, isSide, isWithin, Lattice, type Vec3 } from '../src/grid/index.ts';

const SEED = { seed: 16 };
const near = (point: Vec3) => point.map((value) => expect.closeTo(value, 6));
const triple = (min: number, max: number) => fc.tuple(...[0, 1, 2].map(() => fc.integer({ min, max })));
const place = triple(-9, 9) as fc.Arbitrary<Vec3>;
const size = triple(1, 6) as fc.Arbitrary<Vec3>;
const placesOf = (extent: Vec3) => Array.from({ length: cellCount(extent) }, (_, cell) => cellPlace(extent, cell));

it('a hexagon turns and lies as the manual says', () => {
  const { hex } = GRIDS;
  const sides = ['east', 'northeast', 'northwest', 'west', 'southwest', 'southeast'];
  expect(hex.turns.map((turn) => hex.poseFace('east', { turn }))).toEqual(sides);
  expect(hex.angleOf(1)).toBeCloseTo(Math.PI / 3);
  expect(hex.centre([0, 0, 1])[0] - hex.centre([0, 0, 0])[0]).toBe(0.5);
  expect(hex.step([0, 0, 0], 'southeast')).toEqual([0, 0, 1]);
  expect(hex.step([0, 0, 1], 'southeast')).toEqual([1, 0, 2]);
});

describe.each(Object.values(GRIDS))('on the $name grid', (grid) => {
  const pose = fc.record({ turn: fc.constantFrom(...grid.turns), mirrored: fc.boolean() });
  const face = fc.constantFrom(...grid.faces);

  it('neighbours share a face, and its corners the other way round', () => {
    fc.assert(
      fc.property(place, face, (at, through) => {
        const [next, back] = [grid.step(at, through), grid.opposite(through)];
        expect(grid.step(next, back)).toEqual(at);
        expect(grid.pointIn(next, grid.faceCentre(back))).toEqual(near(grid.pointIn(at, grid.faceCentre(through))));
        if (!isSide(through)) return;
        const ends = (cell, side) => grid.cornersOf(side).map((corner) => grid.floorOf(cell)[corner]);
        expect(ends(next, back).reverse()).toEqual(ends(at, through).map(near));
      }),
      SEED,
    );
  });

  it('every point inside a cell is found to lie in it', () => {
    fc.assert(
      fc.property(place, fc.constantFrom(...grid.outline), fc.nat(99), (at, [x, z], percent) => {
        expect(grid.cellAt(grid.pointIn(at, [(x * percent) / 100, 0, (z * percent) / 100]))).toEqual(at);
      }),
      SEED,
    );
  });

  it('faces, corners and poses move as their points do', () => {
    fc.assert(
      fc.property(pose, pose, face, fc.constantFrom(...grid.turns), (first, then, own, corner) => {
        const cornerPoint = (index): Vec3 => [grid.outline[index][0], 0, grid.outline[index][1]];
        const posed = grid.poseFace(own, first);
        expect(grid.faceCentre(posed)).toEqual(near(grid.posePoint(grid.faceCentre(own), first)));
        expect(grid.ownFace(posed, first)).toBe(own);
        expect(cornerPoint(grid.poseCorner(corner, first))).toEqual(near(grid.posePoint(cornerPoint(corner), first)));
        const twice = grid.posePoint(grid.posePoint([1, 2, 3], first), then);
        expect(grid.posePoint([1, 2, 3], grid.compose(first, then))).toEqual(near(twice));
      }),
      SEED,
    );
  });

  it('the parts of a module stay joined by the same faces in every pose', () => {
    fc.assert(
      fc.property(place, place, pose, face, (part, at, standing, through) => {
        expect(grid.placeOfPart(grid.step(part, through), part, at, standing)).toEqual(
          grid.step(at, grid.poseFace(through, standing)),
        );
      }),
      SEED,
    );
  });

  it('a mirrored map has the mirrored neighbours, and loses only cells along its sides', () => {
    fc.assert(
      fc.property(size, place, face, fc.constantFrom(0, 2), (extent, at, through, axis) => {
        const mirror = (cell) => grid.mirrorPlace(extent, cell, axis);
        expect(mirror(grid.step(at, through))).toEqual(
          grid.step(mirror(at), grid.poseFace(through, grid.reflection(axis))),
        );
        const lost = placesOf(extent).filter((cell) => !isWithin(extent, mirror(cell)));
        expect(lost.filter((cell) => cell[axis] < extent[axis] - 1)).toEqual([]);
      }),
      SEED,
    );
  });

  it('the bounds are those of all the corners', () => {
    fc.assert(
      fc.property(size, place, (extent, origin) => {
        const floors = placesOf(extent).flatMap((at) => grid.floorOf(at.map((value, axis) => value + origin[axis])));
        const extreme = (pick) => [0, 1, 2].map((axis) => pick(...floors.map((point) => point[axis]))) as Vec3;
        const max = extreme(Math.max).with(1, origin[1] + extent[1]) as Vec3;
        expect(grid.bounds(extent, origin)).toEqual({ min: near(extreme(Math.min)), max: near(max) });
      }),
      SEED,
    );
  });

  it('a wrap is refused, or else every link has a way back', () => {
    fc.assert(
      fc.property(size, (extent) => {
        const wrapped = () => new Lattice(grid, extent, [true, false, true]);
        if (extent.some((length, axis) => length % grid.period[axis] > 0))
          return void expect(wrapped).toThrow('multiple of 2');
        const lattice = wrapped();
        for (const side of grid.sides.map((each) => grid.faces.indexOf(each)))
          for (let cell = 0; cell < lattice.cellCount; cell++)
            expect(lattice.neighbour(lattice.neighbour(cell, side), grid.oppositeNumbers[side])).toBe(cell);
      }),
      SEED,
    );
  });

  it('a lattice links each cell to the places a step away, wrapped or not', () => {
    const wraps = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean());
    fc.assert(
      fc.property(size, wraps, place, (periods, wrap, origin) => {
        const extent = periods.map((count, axis) => count * (wrap[axis] ? grid.period[axis] : 1)) as Vec3;
        const lattice = new Lattice(grid, extent, wrap, origin);
        const expected = placesOf(extent).map((at) =>
          grid.faces.map((through) => {
            const next = grid
              .step(at.map((value, axis) => value + origin[axis]) as Vec3, through)
              .map((value, axis) => value - origin[axis])
              .map((value, axis) => (wrap[axis] ? (value + extent[axis]) % extent[axis] : value)) as Vec3;
            return isWithin(extent, next) ? cellIndex(extent, ...next) : -1;
          }),
        );
        const table = (value) => expected.map((row, cell) => row.map((_, number) => value(cell, number)));
        expect(table((cell, number) => lattice.neighbour(cell, number))).toEqual(expected);
        expect(table((cell, number) => grid.exitsOf(grid.faces[number]).includes(lattice.exit(cell, number)))).toEqual(
          table((cell, number) => expected[cell][number] < 0),
        );
      }),
      SEED,
    );
  });
});
