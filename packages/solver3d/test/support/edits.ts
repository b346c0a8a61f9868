import { expect } from 'vitest';
import { brokenIn } from './demands.ts';
import { indexOf, placesOf } from './oracles.ts';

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
  expect(brokenIn(table, after), what).toEqual([]);
  const isAllowed = (at) =>
    edit.box ? isIn(edit.box, at) !== !!edit.lock : edit.cells.some((cell) => isNear(before, at, cell));
  expect(
    changed.filter((at) => !isAllowed(at)),
    what,
  ).toEqual([]);
  return result;
}
