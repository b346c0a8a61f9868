import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bake } from '#baker';
import { GRIDS } from '#model';
import { buildKit, facesOf, rectangle } from '../modelling/index.ts';

const state = fc.constantFrom('a', 'b', 'c');
const corners = fc.tuple(state, state, state, state);

/** The states on one face of a posed cube, each with its place on that face. */
function statesOn([bottom, top], pose, face) {
  const placed = rectangle(2).flatMap(([x, z], corner) => [
    { at: GRIDS.box.posePoint([x, -1, z], pose), state: bottom[corner] },
    { at: GRIDS.box.posePoint([x, 1, z], pose), state: top[corner] },
  ]);
  const onFace = placed.filter(({ at }) => at[face >> 1] === (face & 1 ? -1 : 1));
  return String(onFace.map(({ at, state }) => `${at.with(face >> 1, 0)} ${state}`).sort());
}

test('modules described by their corners meet exactly where the corners that touch are equal', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(corners, corners), { minLength: 1, maxLength: 8 }), async (cubes) => {
      const modules = cubes.map((cube, index) => ({ name: `${index}`, faces: facesOf(...cube) }));
      const files = await buildKit('cubes', { cellSize: [1, 1, 1], modules, recipe: {}, presets: {} });
      const { prototypes, rules } = bake(JSON.parse(new TextDecoder().decode(files['kit.json'])));
      const on = ({ module, turns }, face) => statesOn(cubes[module], { turn: turns[0] }, face);
      for (const [direction, lists] of Object.entries(rules.allowed)) {
        const face = GRIDS.box.faces.indexOf(direction);
        const backs = prototypes.map((prototype) => on(prototype, face ^ 1));
        const wanted = prototypes.map((a) => backs.flatMap((back, b) => (back === on(a, face) ? [b] : [])));
        expect(lists).toEqual(wanted);
      }
    }),
    { seed: 1, numRuns: 25 },
  ));
