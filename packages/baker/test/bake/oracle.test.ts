import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { byKey, cellCount, cellPlace, type Face, GRIDS, type Grid, gridOf, isSide, isWithin, type Vec3 } from '#model';
import { bake } from '../../src/bake/bake.ts';
import { FLAGS, type Kit, type KitModule } from '../../src/schema/kit.ts';
import { kitOf } from '../support/kits.ts';

// The oracle knows nothing of how labels and corners change under a turn. It draws each socket as a shape on its face,
// moves the shapes with three.js, and says that two faces meet when their shapes coincide.

interface Pose {
  turn: number;
  mirrored: boolean;
}

interface Posed extends Pose {
  name: string;
  part: Vec3;
  /** Half a circle, in a triangle that points south. */
  angle?: number;
}

const UP = new Vector3(0, 1, 0);
const ORIGIN: Vec3 = [0, 0, 0];
/** A point that no turn or reflection leaves in place. */
const LOPSIDED = new Vector3(2, 0, 1);

const print = (point: Vector3) =>
  point
    .toArray()
    .map((value) => Math.round(value * 1000) + 0)
    .join();

function oracle(kit: Kit) {
  const grid = gridOf(kit);
  const vector = (face: Face) => new Vector3(...grid.normal(face));
  const pose = (point: Vector3, { turn, mirrored, angle = 0 }: Pose & { angle?: number }) =>
    point
      .clone()
      .setX(mirrored ? -point.x : point.x)
      .applyAxisAngle(UP, angle + (turn * 2 * Math.PI) / grid.sides.length);
  const ownFace = (posed: Posed, direction: Vector3) =>
    grid.faces.find((face) => pose(vector(face), posed).distanceTo(direction) < 0.01) as Face;
  const partsOf = ({ size = [1, 1, 1] }: KitModule) =>
    Array.from({ length: cellCount(size) }, (_, cell) => cellPlace(size, cell));
  const isInner = (module: KitModule, part: Vec3, face: Face) =>
    isWithin(module.size ?? [1, 1, 1], grid.step(part, face));

  function labelOf({ name, part }: Posed, face: Face): string {
    const module = kit.modules[name];
    const labels = module.sockets?.[face] ?? '?';
    const outer = partsOf(module).filter((each) => !isInner(module, each, face));
    return typeof labels === 'string' ? labels : labels[outer.map(String).indexOf(String(part))];
  }

  function drawing(label: string, face: Face): Vector3[] {
    const isFlipped = label.endsWith('f');
    if (label.endsWith('s')) return [];
    if (label.includes('_')) {
      const mirror = kit.sockets[label[0]]?.mirror;
      // With a mirror turn, the shape is made to equal its own mirror image turned back by that much.
      const shape = mirror === undefined ? [LOPSIDED] : [LOPSIDED, pose(LOPSIDED, { turn: -mirror, mirrored: true })];
      return shape.map((each) => pose(each, { turn: Number(label.at(-1)), mirrored: false }));
    }
    // On a side, a mark to the left or right as seen from outside.
    if (isSide(face))
      return [
        vector(face)
          .cross(UP)
          .multiplyScalar(isFlipped ? 1 : -1),
      ];
    // On a top or bottom, a mark on every other side. A triangle has no such sides, so the two differ in size.
    const which = +(isFlipped === (face === 'top'));
    if (grid.sides.length % 2 === 1) return grid.sides.map((side) => vector(side).multiplyScalar(1 + which));
    return grid.turns
      .filter((turn) => turn % 2 === which)
      .map((turn) => pose(new Vector3(0, 0, 1), { turn, mirrored: false }));
  }

  /** Each material by where it lies, for a module that stands at a place. */
  function cornersAt(posed: Posed, at: Vec3): Map<string, string> {
    const { corners = [] } = kit.modules[posed.name];
    const points = [-0.5, 0.5].flatMap((y) => grid.outline.map(([x, z]) => new Vector3(x, y, z)));
    const centre = new Vector3(...grid.centre(at));
    return new Map(
      corners.length > 0
        ? points.map((point, corner) => [print(pose(point, posed).add(centre)), corners[corner % corners.length]])
        : [],
    );
  }

  function mayTouch(a: Posed, toward: Face, beyond: Posed): boolean {
    const at = grid.step(ORIGIN, toward);
    const b = { ...beyond, angle: grid.angleAt(at) };
    const sides = [
      [a, ownFace(a, vector(toward))],
      [b, ownFace(b, vector(toward).negate())],
    ] as const;
    if (sides.some(([{ name, part }, face]) => isInner(kit.modules[name], part, face)))
      return (
        a.name === b.name &&
        a.turn === b.turn &&
        a.mirrored === b.mirrored &&
        String(grid.step(a.part, sides[0][1])) === String(b.part)
      );
    const shapes = sides.map(([posed, face]) => {
      const label = labelOf(posed, face);
      return label === '?'
        ? undefined
        : `${label[0]} ${drawing(label, face)
            .map((point) => print(pose(point, posed)))
            .sort()}`;
    });
    const [ours, theirs] = [cornersAt(a, ORIGIN), cornersAt(b, at)];
    const socketsMeet = shapes[0] !== undefined && shapes[0] === shapes[1];
    const meets =
      ours.size > 0 && theirs.size > 0
        ? [...ours].every(([point, material]) => (theirs.get(point) ?? material) === material) &&
          (socketsMeet || shapes.includes(undefined))
        : socketsMeet;
    const isExcluded = sides.some(([{ name }, face], side) => {
      const [other, otherFace] = sides[1 - side];
      return kit.modules[name].exclude?.[face]?.some(
        (text) => text === other.name || text === `${other.name}:${otherFace}`,
      );
    });
    const isListed = (kit.pairs ?? []).some((pair) =>
      sides.some(([first, face], side) => {
        const [second, secondFace] = sides[1 - side];
        const listed = [pair.a, pair.aFace, pair.aPart ?? ORIGIN, pair.b, pair.bFace, pair.bPart ?? ORIGIN];
        if (listed.join() !== [first.name, face, first.part, second.name, secondFace, second.part].join()) return false;
        if (Boolean(pair.mirrored) !== (first.mirrored !== second.mirrored)) return false;
        if (toward !== 'top' || pair.turn === undefined) return true;
        // The upper one, set on the lower as the pair says and then posed with it, must land as it stands.
        const set = { turn: pair.turn, mirrored: Boolean(pair.mirrored) };
        return print(pose(pose(LOPSIDED, set), a)) === print(pose(LOPSIDED, b));
      }),
    );
    return !isExcluded && (isListed || meets);
  }
  return { mayTouch, cornersAt, ownFace: (posed: Posed, face: Face) => ownFace(posed, vector(face)) };
}

function kitsOn(grid: Grid): fc.Arbitrary<Kit> {
  const [name, anyFace, side] = [
    fc.constantFrom('A', 'B', 'C'),
    fc.constantFrom(...grid.faces),
    fc.constantFrom(...grid.sides),
  ];
  const turn = fc.option(fc.constantFrom(...grid.turns), { nil: undefined });
  const label = (face: Face) =>
    isSide(face)
      ? fc.constantFrom('1s', '1s', '1s', '1s', '2s', '3', '3f', '?', '?')
      : fc.constantFrom('1s', '1s', '1s', '3', '3f', '?', '?', ...grid.turns.map((each) => `7_${each}`));
  const exactly = <T>(length: number, item: fc.Arbitrary<T>) =>
    fc.array(item, { minLength: length, maxLength: length });
  const exclusions = fc.array(
    fc.oneof(
      name,
      fc.tuple(name, anyFace).map((both) => both.join(':')),
    ),
    { maxLength: 2 },
  );
  const common = {
    exclude: fc.dictionary(anyFace, exclusions, { maxKeys: 2 }),
    walkable: fc.subarray([...grid.faces]),
    flags: fc.subarray([...FLAGS]),
    weight: fc.nat(8),
    mirror: fc.boolean(),
    turns: fc.subarray([...grid.turns], { minLength: 1 }),
  };
  const material = fc.constantFrom('land', 'land', 'land', 'sea');
  const corners = fc
    .constantFrom(1, grid.corners.length, 2 * grid.corners.length)
    .chain((count) => exactly(count, material));
  const small = fc.record(
    { ...common, sockets: fc.record(byKey(grid.faces, label)), corners },
    { requiredKeys: ['sockets'] },
  );
  const large = fc.constantFrom<Vec3>([1, 1, 1], [2, 1, 1], [1, 1, 2], [1, 2, 1], [2, 1, 2]).chain((size) => {
    const area = (face: Face) =>
      Array.from({ length: cellCount(size) }).filter(
        (_, cell) => !isWithin(size, grid.step(cellPlace(size, cell), face)),
      ).length;
    const sockets = fc.record(byKey(grid.faces, (face) => fc.oneof(label(face), exactly(area(face), label(face)))));
    return fc.record(
      { ...common, size: fc.constant(size), sockets, corners: exactly(1, material) },
      { requiredKeys: ['size', 'sockets'] },
    );
  });
  const pair = fc.oneof(
    fc.record({ a: name, aFace: side, b: name, bFace: side, mirrored: fc.boolean() }),
    fc.constantFrom<Face[]>(['top', 'bottom'], ['bottom', 'top']).chain(([aFace, bFace]) =>
      fc.record({
        a: name,
        aFace: fc.constant(aFace),
        b: name,
        bFace: fc.constant(bFace),
        mirrored: fc.boolean(),
        turn,
      }),
    ),
  );
  return fc
    .tuple(fc.record({ A: small, B: small, C: large }), fc.array(pair, { maxLength: 3 }), turn)
    .map(([modules, pairs, mirror]) =>
      kitOf(modules, { grid: grid.name, pairs, sockets: { 7: { kind: 'vertical', mirror } } }),
    );
}

describe.each(Object.values(GRIDS))('on the $name grid', (grid) => {
  const holds = (check: (kit: Kit, table: ReturnType<typeof bake>, posed: (Posed & { tile: number })[]) => void) =>
    fc.assert(
      fc.property(kitsOn(grid), (kit) => {
        const table = bake(kit);
        const posed = table.prototypes.flatMap(({ module: name, turns, mirrored = false, part = ORIGIN }, tile) =>
          turns.map((turn) => ({ name, turn, mirrored, part, tile })),
        );
        check(kit, table, posed);
      }),
      { seed: 2, numRuns: 60 },
    );

  test(
    'two poses may touch exactly when their sockets and corners coincide or a pair lists them, and nothing excludes it',
    () =>
      holds((kit, { rules }, posed) => {
        const { mayTouch } = oracle(kit);
        expect(Object.keys(rules.allowed)).toEqual(grid.forwardFaces);
        for (const toward of grid.forwardFaces)
          expect(posed.map((a) => posed.map((b) => +rules.allowed[toward][a.tile].includes(b.tile)).join(''))).toEqual(
            posed.map((a) => posed.map((b) => +mayTouch(a, toward, b)).join('')),
          );
      }),
    30_000,
  );

  test('every allowed pose is there once, with an equal share of its module’s weight', () =>
    holds((kit, { prototypes, rules }, posed) => {
      for (const [name, { turns = grid.turns, mirror, weight = 1, size }] of Object.entries(kit.modules)) {
        const own = posed.filter((each) => each.name === name && String(each.part) === String(ORIGIN));
        const wanted = (mirror ? [false, true] : [false]).flatMap((mirrored) =>
          turns.map((turn) => `${mirrored}${turn}`),
        );
        expect(own.map(({ mirrored, turn }) => `${mirrored}${turn}`).sort()).toEqual(wanted);
        for (const { tile } of own)
          expect(rules.weights[tile] / prototypes[tile].turns.length).toBeCloseTo(
            weight / wanted.length / cellCount(size ?? [1, 1, 1]),
          );
      }
    }));

  test('walkable faces and corners turn with the module, and flags say where it stands', () =>
    holds((kit, { prototypes, rules }, posed) => {
      const { ownFace, cornersAt } = oracle(kit);
      for (const each of posed.filter(({ name }) => !kit.modules[name].size)) {
        const { walkable = [], flags = [] } = kit.modules[each.name];
        const prototype = prototypes[each.tile];
        expect(prototype.walkable ?? []).toEqual(grid.faces.filter((face) => walkable.includes(ownFace(each, face))));
        const upright = oracle({ ...kit, modules: { [each.name]: { corners: prototype.corners } } });
        expect(upright.cornersAt({ ...each, turn: 0, mirrored: false }, ORIGIN)).toEqual(cornersAt(each, ORIGIN));
        const layers: string[] = flags.some((flag) => flag !== 'inside') ? flags : ['grounded', 'roof', 'airborne'];
        const isIn = (list?: number[]) => list?.includes(each.tile) ?? true;
        const { boundary = {}, between } = rules;
        expect([boundary.bottom, boundary.top, between, ...grid.sides.map((side) => boundary[side])].map(isIn)).toEqual(
          [
            ...['grounded', 'roof', 'airborne'].map((flag) => layers.includes(flag)),
            ...grid.sides.map(() => !flags.includes('inside')),
          ],
        );
      }
    }));
});
