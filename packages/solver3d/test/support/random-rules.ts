import fc from 'fast-check';
import { GRIDS } from '../../src/model/index.ts';

/** Rules of up to so many tiles, in which about three pairs in four are allowed. */
export const randomRules = (most, grid = 'box') =>
  fc.integer({ min: 1, max: most }).chain((count) => {
    const { faces, forwardFaces } = GRIDS[grid];
    const some = fc.subarray([...Array(count).keys()]);
    const byTile = (value) => fc.array(value, { minLength: count, maxLength: count });
    const byFace = (names, value) => Object.fromEntries(names.map((face) => [face, value]));
    return fc.record(
      {
        grid: fc.constant(grid),
        weights: byTile(fc.constantFrom(0, 0.1, 1, 1, 1, 1, 5)),
        allowed: fc.record(byFace(forwardFaces, byTile(fc.tuple(some, some).map((lists) => lists.flat())))),
        boundary: fc.record(byFace([faces[1], faces[2], faces[4]], some), { requiredKeys: [] }),
        between: some,
      },
      { requiredKeys: ['grid', 'weights', 'allowed'] },
    );
  });
