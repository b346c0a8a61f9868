import { Raycaster, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { GRIDS, type Plan, type Vec3 } from '#model';
import { generate } from '#solver3d';
import { Walker, WorldObject } from '../src/index.ts';
import { block, freeTable, piecesOf, trianglesOf } from './builders.ts';

const pieces = piecesOf({ floor: [block([-1, -0.1, -1], [1, 0, 1])] });
const table = freeTable([{ module: 'floor', model: 'floor', turns: [0, 1, 2, 3], walkable: [...GRIDS.box.sides] }], {
  cellSize: [2, 2, 2],
});
const organic = generate(table, { size: [7, 1, 7], seed: 3, plan: 'organic' }).world.plan as Plan;

describe.each([
  ['level', 0],
  ['sloping', 0.3],
])('on %s organic ground', (_, slope) => {
  const plan = { ...organic, points: organic.points.map(([x, , z]): Vec3 => [x, slope * x, z]) };
  async function shown() {
    const object = new WorldObject(table, pieces);
    await object.show(generate(table, { size: [7, 1, 7], plan }).world);
    return object;
  }

  it('floors cover the quads in one call, and each is picked as its own cell', async () => {
    const object = await shown();
    const areaOf = (triangles: Triangle[]) => triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0);
    const quads = plan.quads.map((quad) => quad.map((point) => new Vector3(...plan.points[point])));
    const tops = trianglesOf(object)
      .map((corners) => new Triangle(...corners))
      .filter((triangle) => triangle.getNormal(new Vector3()).y > 0.9);
    expect(areaOf(tops)).toBeCloseTo(
      areaOf(quads.flatMap(([a, b, c, d]) => [new Triangle(a, b, c), new Triangle(a, c, d)])),
    );
    expect(object.children).toHaveLength(1);
    quads.forEach((corners, quad) => {
      const above = corners.reduce((sum, corner) => sum.addScaledVector(corner, 0.25), new Vector3(0, 9, 0));
      expect(object.pick(new Raycaster(above, new Vector3(0, -1, 0)))?.at).toEqual([quad, 0, 0]);
    });
  });

  it('a walker crosses from quad to quad, and never leaves the ground', async () => {
    const object = await shown();
    const walker = new Walker(object, { keepToWays: true });
    expect(walker.land(object.bounds.getCenter(new Vector3()))).toBe(true);
    const trodden = new Set();
    for (let leg = 0; leg < 8; leg++) {
      walker.heading = 2.4 * leg;
      for (let move = 0; move < 5; move++) {
        walker.move(0.5, { forward: 1, run: true });
        expect(walker.feet.y).toBeCloseTo(slope * walker.feet.x, 1);
        trodden.add(object.gridPlaceAt(walker.feet)[0]);
      }
    }
    expect(trodden.size).toBeGreaterThan(10);
  });
});
