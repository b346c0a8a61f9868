import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FACES, type Face, NORMALS, opposite } from '#model';
import { bake, FLAGS, type Kit, type KitModule } from '../../src/index.ts';
import { kitOf } from '../support/kits.ts';

// The oracle knows nothing of how labels change under a turn. It draws each socket as a shape on its face, moves the
// shapes with three.js, and says that two faces meet when their shapes coincide.

interface Posed {
  name: string;
  turn: number;
  mirrored: boolean;
}

const UP = new Vector3(0, 1, 0);
const vector = (face: Face) => new Vector3(...NORMALS[face]);
const pose = (point: Vector3, { turn, mirrored }: Omit<Posed, 'name'>) =>
  point
    .clone()
    .setX(mirrored ? -point.x : point.x)
    .applyAxisAngle(UP, (turn * Math.PI) / 2)
    .round();
const ownFace = (posed: Posed, toward: Face) =>
  FACES.find((face) => pose(vector(face), posed).equals(vector(toward))) as Face;

function drawing(label: string, face: Face, kit: Kit): Vector3[] {
  const isLevel = face === 'top' || face === 'bottom';
  const isFlipped = label.endsWith('f');
  if (label.endsWith('s')) return [];
  if (label.includes('_')) {
    const mirror = kit.sockets[label[0]]?.mirror;
    const point = new Vector3(2, 0, 1);
    // With a mirror turn, the shape is made to equal its own mirror image turned back by that much.
    const shape = mirror === undefined ? [point] : [point, pose(point, { turn: -mirror, mirrored: true })];
    return shape.map((each) => pose(each, { turn: Number(label.at(-1)), mirrored: false }));
  }
  // On a top or bottom, an oblong; on a side, a mark to the left or right as seen from outside.
  if (isLevel)
    return [1, -1].map((end) => (isFlipped === (face === 'top') ? new Vector3(end, 0, 0) : new Vector3(0, 0, end)));
  return [
    vector(face)
      .cross(UP)
      .multiplyScalar(isFlipped ? 1 : -1),
  ];
}

function mayTouch(kit: Kit, a: Posed, toward: Face, b: Posed): boolean {
  const sides = [
    [a, ownFace(a, toward)],
    [b, ownFace(b, opposite(toward))],
  ] as const;
  const shapes = sides.map(([posed, face]) => {
    const label = (kit.modules[posed.name].sockets?.[face] ?? '?') as string;
    if (label === '?') return undefined;
    const points = drawing(label, face, kit).map((point) =>
      pose(point, posed)
        .addScalar(0)
        .toArray()
        .map((value) => value + 0)
        .join(),
    );
    return `${label[0]} ${points.sort()}`;
  });
  const isExcluded = sides.some(([{ name }, face], side) => {
    const [other, otherFace] = sides[1 - side];
    return kit.modules[name].exclude?.[face]?.some(
      (text) => text === other.name || text === `${other.name}:${otherFace}`,
    );
  });
  const isListed = (kit.pairs ?? []).some((pair) =>
    sides.some(([first, face], side) => {
      const [second, secondFace] = sides[1 - side];
      if ([pair.a, pair.aFace, pair.b, pair.bFace].join() !== [first.name, face, second.name, secondFace].join())
        return false;
      if (Boolean(pair.mirrored) !== (first.mirrored !== second.mirrored)) return false;
      if (toward !== 'top' || pair.turn === undefined) return true;
      // The upper one, set on the lower as the pair says and then posed with it, must land as it stands.
      const set = { turn: pair.turn, mirrored: Boolean(pair.mirrored) };
      return pose(pose(new Vector3(2, 0, 1), set), a).equals(pose(new Vector3(2, 0, 1), b));
    }),
  );
  return !isExcluded && (isListed || (shapes[0] !== undefined && shapes[0] === shapes[1]));
}

const NAMES = ['A', 'B', 'C'];
const [name, anyFace] = [fc.constantFrom(...NAMES), fc.constantFrom(...FACES)];
const side = fc.constantFrom<Face>('east', 'west', 'south', 'north');
const sideLabel = fc.constantFrom('1s', '1s', '1s', '1s', '2s', '3', '3f', '?');
const levelLabel = fc.constantFrom('1s', '1s', '1s', '3', '3f', '7_0', '7_1', '7_2', '7_3', '?');
const exclusions = fc.array(
  fc.oneof(
    name,
    fc.tuple(name, anyFace).map((both) => both.join(':')),
  ),
  { maxLength: 2 },
);
const module: fc.Arbitrary<KitModule> = fc.record(
  {
    sockets: fc.record({
      east: sideLabel,
      west: sideLabel,
      south: sideLabel,
      north: sideLabel,
      top: levelLabel,
      bottom: levelLabel,
    }),
    exclude: fc.dictionary(anyFace, exclusions, { maxKeys: 2 }),
    walkable: fc.subarray([...FACES]),
    flags: fc.subarray([...FLAGS]),
    weight: fc.nat(8),
    mirror: fc.boolean(),
    turns: fc.subarray([0, 1, 2, 3], { minLength: 1 }),
  },
  { requiredKeys: ['sockets'] },
);
const pair = fc.oneof(
  fc.record({ a: name, aFace: side, b: name, bFace: side, mirrored: fc.boolean() }),
  fc
    .record({
      a: name,
      b: name,
      mirrored: fc.boolean(),
      turn: fc.option(fc.nat(3), { nil: undefined }),
      isUp: fc.boolean(),
    })
    .map(({ isUp, ...rest }) => ({
      ...rest,
      aFace: (isUp ? 'top' : 'bottom') as Face,
      bFace: (isUp ? 'bottom' : 'top') as Face,
    })),
);
const kits = fc
  .tuple(
    fc.record({ A: module, B: module, C: module }),
    fc.array(pair, { maxLength: 3 }),
    fc.option(fc.nat(3), { nil: undefined }),
  )
  .map(([modules, pairs, mirror]) => kitOf(modules, { pairs, sockets: { 7: { kind: 'vertical', mirror } } }));

const holds = (check: (kit: Kit, table: ReturnType<typeof bake>, posed: (Posed & { tile: number })[]) => void) =>
  fc.assert(
    fc.property(kits, (kit) => {
      const table = bake(kit);
      const posed = table.prototypes.flatMap(({ module: name, turns, mirrored = false }, tile) =>
        turns.map((turn) => ({ name, turn, mirrored, tile })),
      );
      check(kit, table, posed);
    }),
    { seed: 2, numRuns: 300 },
  );

test('two poses may touch exactly when their drawn sockets coincide or a pair lists them, and nothing excludes it', () =>
  holds((kit, { rules }, posed) => {
    for (const toward of ['east', 'top', 'south'] as const)
      expect(posed.map((a) => posed.map((b) => +rules.allowed[toward][a.tile].includes(b.tile)).join(''))).toEqual(
        posed.map((a) => posed.map((b) => +mayTouch(kit, a, toward, b)).join('')),
      );
  }));

test('every allowed pose is there once, with an equal share of its module’s weight', () =>
  holds((kit, { prototypes, rules }, posed) => {
    for (const [name, { turns = [0, 1, 2, 3], mirror, weight = 1 }] of Object.entries(kit.modules)) {
      const own = posed.filter((each) => each.name === name);
      const wanted = (mirror ? [false, true] : [false]).flatMap((mirrored) =>
        turns.map((turn) => `${mirrored}${turn}`),
      );
      expect(own.map(({ mirrored, turn }) => `${mirrored}${turn}`).sort()).toEqual(wanted);
      for (const { tile } of own)
        expect(rules.weights[tile] / prototypes[tile].turns.length).toBeCloseTo(weight / wanted.length);
    }
  }));

test('walkable faces turn with the module, and flags say where it stands', () =>
  holds((kit, { prototypes, rules }, posed) => {
    for (const each of posed) {
      const { walkable = [], flags = [] } = kit.modules[each.name];
      expect(prototypes[each.tile].walkable ?? []).toEqual(
        FACES.filter((face) => walkable.includes(ownFace(each, face))),
      );
      const layers: string[] = flags.some((flag) => flag !== 'inside') ? flags : ['grounded', 'roof', 'airborne'];
      const isIn = (list?: number[]) => list?.includes(each.tile) ?? true;
      const { bottom, top, east, north } = rules.boundary ?? {};
      expect([bottom, top, rules.between, east, north].map(isIn)).toEqual([
        ...['grounded', 'roof', 'airborne'].map((flag) => layers.includes(flag)),
        ...Array(2).fill(!flags.includes('inside')),
      ]);
    }
  }));
