import { expect } from 'vitest';
import { brokenDemands, brokenIn, wrapOf } from './demands.ts';
import { beside, indexOf, placesOf, tilesOfWorld } from './oracles.ts';

export const entryAt = (world, at) => world.palette[world.cells[indexOf(world.size, at)]];

/** The places where two worlds differ, by rising index. */
export const changes = (a, b) =>
  placesOf(a.size).filter((at) => JSON.stringify(entryAt(a, at)) !== JSON.stringify(entryAt(b, at)));

export const isIn = ({ at, size }, place) =>
  place.every((value, axis) => value >= at[axis] && value < at[axis] + size[axis]);

/** Whether a place is within 5 columns of a cell or of its mirror image, counting across a wrap. */
function isNear({ size, recipe: { constraints = [] } }, place, cell) {
  return [0, 2].every((axis) => {
    const has = (type) =>
      constraints.some((spec) => spec.type === type && `${spec.axes ?? spec.axis}`.includes('xyz'[axis]));
    const ats = has('symmetry') ? [cell[axis], size[axis] - 1 - cell[axis]] : [cell[axis]];
    return ats
      .map((at) => Math.abs(at - place[axis]))
      .some((gap) => gap <= 5 || (has('wrap') && size[axis] - gap <= 5));
  });
}

/** A flat world of patterns shows only pixels, so by cell the patterns that could lie there are narrowed until they fit. */
function patternsBehind(table, world) {
  const { size, recipe } = world;
  const left = tilesOfWorld(table, world).map((shown) =>
    [...table.shows.keys()].filter((tile) => table.shows[tile] === shown),
  );
  const pairs = placesOf(size).flatMap((at) =>
    ['east', 'south'].flatMap((face) => {
      const next = beside(size, wrapOf(recipe), at, face);
      return next ? [[indexOf(size, at), table.rules.allowed[face], indexOf(size, next)]] : [];
    }),
  );
  for (let before = -1; before !== left.flat().length; ) {
    before = left.flat().length;
    for (const [cell, allowed, next] of pairs) {
      const [theirs, reached] = [new Set(left[next]), new Set(left[cell].flatMap((tile) => allowed[tile]))];
      left[cell] = left[cell].filter((tile) => allowed[tile].some((other) => theirs.has(other)));
      left[next] = left[next].filter((tile) => reached.has(tile));
    }
  }
  return left;
}

/** Names all that a world breaks, of the kit's rules and of its recipe. */
export function faultsOf(table, world) {
  if (!table.shows) return brokenIn(table, world);
  const patterns = patternsBehind(table, world);
  if (patterns.some(({ length }) => length === 0)) return ['patterns'];
  // Along the edges several may be left, and the first of each need not fit the next.
  const firsts = patterns.map(([first]) => first);
  return brokenDemands(table, world.recipe, firsts).filter((name) => !name.startsWith('rules at'));
}

/** Makes a stroke or a re-roll, and checks all that an editor promises of it. Gives its result. */
export function expectSoundEdit(table, editor, edit) {
  const before = editor.world;
  const result = edit.box ? editor.reroll(edit) : editor.brush(edit);
  const after = editor.world;
  const changed = changes(before, after);
  const what = JSON.stringify(edit);
  expect(result.changed, what).toEqual(changed.map((at) => indexOf(before.size, at)));
  if (result.status !== 'solved') {
    expect(after, what).toEqual(before);
    expect(result.reason).toMatch(/cannot be/);
    return result;
  }
  expect(faultsOf(table, after), what).toEqual([]);
  const isAllowed = (at) =>
    edit.box ? isIn(edit.box, at) !== !!edit.lock : edit.cells.some((cell) => isNear(before, at, cell));
  expect(
    changed.filter((at) => !isAllowed(at)),
    what,
  ).toEqual([]);
  return result;
}
