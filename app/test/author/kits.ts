import fc from 'fast-check';
import { bake, type Kit, type KitModule } from '#baker';
import { socketsOf } from '#kit';
import { FACES, type Face, isSide, opposite, poseFace, TURNS } from '#model';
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
const FLAT_LABELS = [...SIDE_LABELS, '5_0', '5_1', '5_2', '6_0', '6_3'];

const anyName = fc.constantFrom(...NAMES);
const anyFace = fc.constantFrom(...FACES);
const faces = <T>(value: (face: Face) => fc.Arbitrary<T>) =>
  fc.record(Object.fromEntries(FACES.map((face) => [face, value(face)])), { noNullPrototype: true });
const anyExclusion = fc.oneof(
  anyName,
  fc.tuple(anyName, anyFace).map(([name, face]) => `${name}:${face}`),
);

/** Three one-cell modules with random sockets and, if asked, exclusions. */
export const anyKit = (exclusions = 0) =>
  fc
    .array(
      fc.record({
        sockets: faces((face) => fc.constantFrom(...(isSide(face) ? SIDE_LABELS : FLAT_LABELS))),
        exclude: faces(() => fc.array(anyExclusion, { maxLength: exclusions })),
      }),
      { minLength: 3, maxLength: 3 },
    )
    .map((modules) => kitWith(Object.fromEntries(NAMES.map((name, index) => [name, modules[index]]))));

export const anyMeeting = fc.tuple(anyName, anyFace, anyName, fc.constantFrom(...TURNS)).map(([a, face, b, turn]) => ({
  a: { module: a, face, cell: 0 },
  b: { module: b, face: FACES.find((own) => poseFace(own, { turn }) === opposite(face)) as Face, cell: 0 },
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
  const keys = new Set<string>();
  const add = (first: number, face: Face, second: number) => {
    const [a, b] = [prototypes[first], prototypes[second]];
    for (const turn of a.turns.includes(0) ? b.turns : []) {
      const own = FACES.find((each) => poseFace(each, { turn }) === opposite(face)) as Face;
      keys.add(keyOf({ a: { module: a.module, face }, b: { module: b.module, face: own }, turn }));
    }
  };
  for (const face of ['east', 'top', 'south'] as const)
    for (const [tile, others] of rules.allowed[face].entries())
      for (const other of others) {
        add(tile, face, other);
        add(other, opposite(face), tile);
      }
  return keys;
}

export const without = (keys: Set<string>, others: Set<string>) => [...keys].filter((key) => !others.has(key));
