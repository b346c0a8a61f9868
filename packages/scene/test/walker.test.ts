import fc from 'fast-check';
import { BoxGeometry, Mesh, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import type { Vec3 } from '#model';
import { Walker, type WalkerOptions } from '../src/index.ts';
import { block, freeTable, objectOf, piecesOf } from './builders.ts';

const floor = () => block([-1, -0.1, -1], [1, 0, 1]);
const pieces = piecesOf({
  '.': [floor()],
  '|': [floor(), block([-0.005, 0, -1], [0.005, 2, 1])],
  '#': [block([-1, 0, -1], [1, 2, 1])],
  '/': Array.from({ length: 8 }, (_, step) => block([step / 4 - 1, 0, -1], [1, (step + 1) / 4, 1])),
  '=': [floor(), block([-0.3, 0, -1], [0.3, 1.5, 1])],
  _: [floor(), block([0.8, 0, -1], [1, 0.6, 1])],
  T: [floor(), block([-0.4, 0, -0.4], [0.4, 0.7, 0.4])],
  o: [floor(), block([-1, 1.8, -1], [1, 2, 1])],
  x: [floor(), Object.assign(block([0, 0, -1], [0.1, 2, 1]), { name: 'Wall-colonly' })],
  n: [floor(), block([-0.2, 1.3, -1], [0.2, 2, 1])],
});
const MODULES = [' ', '.', '|', '#', '/', 'n', '=', '_', 'T', 'o', 'x'];
const WALKABLE = { '.': ['east', 'west'], _: ['west'], T: ['east', 'west'], o: ['east', 'west'] };
const table = freeTable(
  MODULES.map((module) => ({
    module,
    turns: [0],
    model: module.trim() || undefined,
    walkable: WALKABLE[module],
  })),
  { cellSize: [2, 2, 2] },
);
const EAST = -Math.PI / 2;

/** A walker in the first cell of a row that runs east, with open air above it. */
async function walkerIn(row: string, options?: WalkerOptions) {
  const size: Vec3 = [row.length, 2, 1];
  const cells = [...row.padEnd(2 * row.length)].map((module) => MODULES.indexOf(module));
  const world = await objectOf(table, pieces, size, cells);
  const walker = new Walker(world, options);
  const hasLanded = walker.land(new Vector3());
  return { walker: Object.assign(walker, { heading: EAST }), hasLanded, world };
}

function walk(walker: Walker, seconds: number, input = {}) {
  for (let time = 0; time < seconds; time += 0.25) walker.move(0.25, { forward: 1, ...input });
  return walker.feet;
}

describe('a walker', () => {
  it('lands on walkable ground, and says so when there is none', async () => {
    const { feet } = (await walkerIn('##.#')).walker;
    expect([Math.floor(feet.x / 2), feet.y]).toEqual([2, expect.closeTo(0)]);
    expect((await walkerIn('  ')).hasLanded).toBe(false);
  });

  it('lands beside a wall, and not on top of it', async () => {
    expect((await walkerIn('=')).walker.feet.y).toBeCloseTo(0);
  });

  it('lands in the cell that is asked for, beside its furniture or under its ceiling', async () => {
    const { walker } = await walkerIn('..T.o...');
    for (let x = 0; x < 8; x++) {
      walker.land({ x: 2 * x + 1, y: 0, z: 1 });
      expect([Math.floor(walker.feet.x / 2), walker.feet.y]).toEqual([x, expect.closeTo(0)]);
      expect(walker.standingPlace([x, 0, 0])).toEqual(walker.feet);
    }
    expect(walker.standingPlace([1, 0, 0])?.toArray()).toEqual([3, expect.closeTo(0), 1]);
    expect(walker.standingPlace([2, 0, 0])?.distanceTo(new Vector3(5, 0, 1))).toBeGreaterThan(0.59);
    expect([walker.standingPlace([1, 1, 0])?.y ?? 'none', walker.standingPlace([9, 0, 0])]).toEqual([
      'none',
      undefined,
    ]);
  });

  it('is stopped by a door until it is moved or taken away, wherever the world stands', async () => {
    const { walker, world } = await walkerIn('....');
    world.position.x = 100;
    const door = new Mesh(new BoxGeometry());
    door.position.set(103, 1, 1);
    door.scale.set(0.1, 2, 2);
    walker.obstacles.add(door);
    expect(walk(walker, 3).x).toBeCloseTo(2.75);
    door.position.x = 105;
    expect(walk(walker, 3).x).toBeCloseTo(4.75);
    walker.obstacles.delete(door);
    expect(walk(walker, 3).x).toBeCloseTo(7.8);
  });

  it('is stopped by a collision shape that is not drawn', async () => {
    expect(walk((await walkerIn('.x')).walker, 3).x).toBeCloseTo(2.8);
  });

  it.each([
    [{}, 7.8],
    [{ jumpHeight: 0 }, 3.6],
    [{ jumpHeight: 3, keepToWays: true }, 4],
    [{ height: 0.5, jumpHeight: 0.2 }, 3.7],
  ])('with %j, runs and jumps at a low wall and gets to %d', async (options, end) => {
    const { walker } = await walkerIn('._..', options);
    expect(walk(walker, 8, { run: true, jump: true }).x).toBeCloseTo(end, 0.7);
  });

  it('has the size and speed that it is given, and refuses nonsense', async () => {
    const { walker, world } = await walkerIn('.n..', { height: 1.6, speed: 0.5 });
    expect([walker.eyes.y, walk(walker, 1).x]).toEqual([expect.closeTo(1.44), expect.closeTo(1.5)]);
    expect(walk(walker, 9).x).toBeLessThan(2.8);
    for (const options of [{ height: 0 }, { radius: Number.NaN }, { jumpHeight: -1 }, { step: 5 }])
      expect(() => new Walker(world, options)).toThrow(Object.keys(options)[0]);
  });

  it('climbs stairs and comes down them', async () => {
    const { walker } = await walkerIn('./#');
    expect(walk(walker, 4).toArray()).toEqual([expect.closeTo(5.8), expect.closeTo(2), expect.any(Number)]);
    expect(walk(walker, 4, { forward: -1 }).toArray()).toEqual([
      expect.closeTo(0.2),
      expect.closeTo(0),
      expect.any(Number),
    ]);
  });

  it('passes under an arch, and is stopped by a cliff', async () => {
    const { x, y } = walk((await walkerIn('.n#')).walker, 4);
    expect([x, y]).toEqual([expect.closeTo(3.8), expect.closeTo(0)]);
  });

  it('jumps, and lands again', async () => {
    const { walker } = await walkerIn('.');
    walk(walker, 0.25, { forward: 0 });
    expect(walk(walker, 0.25, { forward: 0, jump: true }).y).toBeGreaterThan(0.5);
    expect(walk(walker, 1, { forward: 0 }).y).toBeCloseTo(0);
  });

  it('falls into a pit, and is put back', async () => {
    const { walker } = await walkerIn('.  ');
    const start = walker.feet.clone();
    expect(walk(walker, 1.25).y).toBeLessThan(-0.2);
    expect(walk(walker, 3, { forward: 0 }).distanceTo(start)).toBeCloseTo(0);
  });

  it('never gets through a thin wall or the floor, at any frame rate', async () => {
    const { walker } = await walkerIn('.|/');
    const move = fc.record({
      milliseconds: fc.nat(2000),
      degrees: fc.integer({ min: -100, max: 100 }),
      run: fc.boolean(),
      jump: fc.boolean(),
    });
    fc.assert(
      fc.property(move, ({ milliseconds, degrees, ...input }) => {
        walker.heading = EAST + (degrees * Math.PI) / 180;
        walker.move(milliseconds / 1000, { forward: 1, ...input });
        return walker.feet.x < 2.81 && walker.feet.y > -1e-6;
      }),
      { seed: 1, numRuns: 150 },
    );
    expect(walker.feet.x).toBeGreaterThan(2);
  });
});
