import fc from 'fast-check';
import { bake, type Kit, type KitModule } from '#baker';
import { socketsOf } from '#kit';
import { type Face, GRIDS, type Grid, gridOf, isSide } from '#model';
import { kitOf } from '../../../packages/baker/test/support/kits.ts';
import type { Meeting } from '../../src/author/edits/join.ts';

/** A kit as `readKit` would give it, with a row for every socket in use. */
export function kitWith(modules: Record<string, KitModule>, rest: Partial<Kit> = {}) {
  const kit = kitOf(modules, rest);
  return { ...kit, sockets: socketsOf(kit) };
}

export const NAMES = ['a', '__proto__', 'c:east'];
export const SEEDED = { seed: 4, numRuns: 250 };

const SIDE_LABELS = ['?', '1s', '2s', '3', '3f', '4', '4f'];

const anyName = fc.constantFrom(...NAMES);

/** Three one-cell modules with random sockets and, if asked, exclusions. */
export function anyKit(exclusions = 0, grid: Grid = GRIDS.box) {
  const flatLabels = [...SIDE_LABELS, '5_0', '5_1', '5_2', '6_0', `6_${grid.turns.at(-1)}`];
  const byFace = <T>(value: (face: Face) => fc.Arbitrary<T>) =>
    fc.record(grid.byFace(value), { noNullPrototype: true });
  const anyExclusion = fc.oneof(
    anyName,
    fc.tuple(anyName, fc.constantFrom(...grid.faces)).map(([name, face]) => `${name}:${face}`),
  );
  const anyModule = fc.record({
    sockets: byFace((face) => fc.constantFrom(...(isSide(face) ? SIDE_LABELS : flatLabels))),
    exclude: byFace(() => fc.array(anyExclusion, { maxLength: exclusions })),
  });
  return fc
    .array(anyModule, { minLength: 3, maxLength: 3 })
    .map((modules) =>
      kitWith(Object.fromEntries(NAMES.map((name, index) => [name, modules[index]])), { grid: grid.name }),
    );
}

const touchingFace = (grid: Grid, face: Face, turn: number) =>
  grid.faces.find((own) => grid.poseFace(own, { turn }) === grid.opposite(face)) as Face;

export const anyMeetingOn = (grid: Grid) =>
  fc
    .tuple(anyName, fc.constantFrom(...grid.faces), anyName, fc.constantFrom(...grid.turns))
    .map(([a, face, b, turn]) => ({
      a: { module: a, face, cell: 0 },
      b: { module: b, face: touchingFace(grid, face, turn), cell: 0 },
      turn,
    }));

export const keyOf = ({ a, b, turn }: Meeting) => [a.module, a.face, b.module, b.face, turn].join(' ');

/** The two faces of a meeting's key, whichever comes first and however they are turned. */
export function facesOf(key: string) {
  const [a, aFace, b, bFace] = key.split(' ');
  return [`${a} ${aFace}`, `${b} ${bFace}`].sort().join(' + ');
}

/** The key of every meeting that the baked rules allow: the oracle for what an edit did. */
export function bakedMeetings(kit: Kit) {
  const { prototypes, rules } = bake(kit);
  const grid = gridOf(kit);
  const keys = new Set<string>();
  const add = (first: number, face: Face, second: number) => {
    const [a, b] = [prototypes[first], prototypes[second]];
    for (const turn of a.turns.includes(0) ? b.turns : []) {
      const own = touchingFace(grid, face, turn);
      keys.add(keyOf({ a: { module: a.module, face }, b: { module: b.module, face: own }, turn }));
    }
  };
  for (const face of grid.forwardFaces)
    for (const [tile, others] of rules.allowed[face].entries())
      for (const other of others) {
        add(tile, face, other);
        add(other, grid.opposite(face), tile);
      }
  return keys;
}

export const without = (keys: Set<string>, others: Set<string>) => [...keys].filter((key) => !others.has(key));
