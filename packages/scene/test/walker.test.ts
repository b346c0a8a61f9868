import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import type { Vec3 } from '#model';
import { Walker, WorldObject } from '../src/index.ts';
import { block, freeTable, piecesOf } from './builders.ts';

const floor = () => block([-1, -0.1, -1], [1, 0, 1]);
const pieces = piecesOf({
  '.': [floor()],
  '|': [floor(), block([-0.005, 0, -1], [0.005, 2, 1])],
  '#': [block([-1, 0, -1], [1, 2, 1])],
  '/': Array.from({ length: 8 }, (_, step) => block([step / 4 - 1, 0, -1], [1, (step + 1) / 4, 1])),
  '=': [floor(), block([-0.3, 0, -1], [0.3, 1.5, 1])],
  n: [floor(), block([-0.2, 1.3, -1], [0.2, 2, 1])],
});
const MODULES = [' ', '.', '|', '#', '/', 'n', '='];
const table = freeTable(
  MODULES.map((module) => ({
    module,
    turns: [0],
    model: module.trim() || undefined,
    walkable: module === '.' ? ['east'] : [],
  })),
  { cellSize: [2, 2, 2] },
);
const EAST = -Math.PI / 2;

/** A walker in the first cell of a row that runs east, with open air above it. */
async function walkerIn(row: string) {
  const world = new WorldObject(table, pieces);
  const size: Vec3 = [row.length, 2, 1];
  const cells = [...row.padEnd(2 * row.length)].map((module) => MODULES.indexOf(module));
  await world.show({
    format: 'mortise-world',
    version: 1,
    size,
    seed: 0,
    cells,
    palette: MODULES.map((module) => ({ module, turn: 0 })),
  });
  const walker = new Walker(world);
  const hasLanded = walker.land(new Vector3());
  return { walker: Object.assign(walker, { heading: EAST }), hasLanded };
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
