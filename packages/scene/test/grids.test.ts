import fc from 'fast-check';
import { Box3, CylinderGeometry, Group, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { cellCount, cellPlace, GRIDS, type Vec3 } from '#model';
import { Walker } from '../src/index.ts';
import { block, freeTable, objectOf, pictureOf, piecesOf } from './builders.ts';

const WIDTH = 4;
const SIZE: Vec3 = [5, 1, 4];
const PLACES = Array.from({ length: cellCount(SIZE) }, (_, cell) => cellPlace(SIZE, cell));
const SQRT3 = Math.sqrt(3);

/** The obvious way to lay each grid out, in cells. `radius` reaches a corner, and `gap` a neighbour's middle. */
const LAYOUTS = {
  hex: { corners: 6, radius: 1 / SQRT3, gap: 1, lay: (x, z) => [x + 0.5 + (z & 1) / 2, (1.5 * z + 1) / SQRT3, 0] },
  triangle: {
    corners: 3,
    radius: 1 / SQRT3,
    gap: 1 / SQRT3,
    lay: (x, z) =>
      (x + z) & 1 ? [(x + 1) / 2, ((z + 1 / 3) * SQRT3) / 2, Math.PI] : [(x + 1) / 2, ((z + 2 / 3) * SQRT3) / 2, 0],
  },
};

describe.each(Object.entries(LAYOUTS))('on a %s grid', (grid, { corners, radius, gap, lay }) => {
  const { turns, sides } = GRIDS[grid];
  const floor = () =>
    new Mesh(new CylinderGeometry(WIDTH * radius, WIDTH * radius, 0.2, corners, 1, false, Math.PI)).translateY(-0.1);
  const stone = () => block([0.1, 0, 0.2], [0.3, 0.1, 0.5]);
  const pieces = piecesOf({ floor: [floor()], stone: [stone()] });
  const table = freeTable(
    [
      { module: 'floor', model: 'floor', turns: [0], walkable: sides },
      { module: 'lawn', model: 'floor', turns: [0] },
      { module: 'stone', model: 'stone', turns },
    ],
    { grid, cellSize: [WIDTH, 2, 99] },
  );
  const paved = (origin?: Vec3) =>
    objectOf(
      table,
      pieces,
      SIZE,
      PLACES.map(() => 0),
      origin,
    );

  it('each module is drawn in its place and turn', async () => {
    const expected = PLACES.map(([x, , z], cell) => {
      const [east, south, angle] = lay(x, z);
      const group = new Group()
        .add(stone())
        .translateX(WIDTH * east)
        .translateZ(WIDTH * south);
      return group.rotateY(angle + (2 * Math.PI * (cell % corners)) / corners);
    });
    const object = await objectOf(
      table,
      pieces,
      SIZE,
      PLACES.map((_, cell) => 2 + (cell % corners)),
    );
    expect(pictureOf(object)).toEqual(pictureOf(new Group().add(...expected)));
    expect(PLACES.map((at) => object.cell(at)?.turn)).toEqual(PLACES.map((_, cell) => cell % corners));
  });

  it.each([[[0, 0, 0]], [[-3, 0, -7]], [[2, 0, 5]]])(
    'from %j, bounds, cells and exits agree with the picture',
    async (origin) => {
      const object = await paved(origin);
      const corner = (end: Vector3) => [end.x, end.z];
      const drawn = new Box3().setFromPoints(
        object
          .colliders()
          .flatMap(({ vertices }) =>
            Array.from({ length: vertices.length / 3 }, (_, at) => new Vector3().fromArray(vertices, 3 * at)),
          ),
      );
      for (const end of ['min', 'max'])
        expect(corner(object.bounds[end])).toEqual(corner(drawn[end]).map((value) => expect.closeTo(value)));

      const part = fc.integer({ min: -50, max: 1050 }).map((value) => value / 1000 + 1e-4);
      fc.assert(
        fc.property(part, part, (x, z) => {
          const point = drawn.getSize(new Vector3()).multiply({ x, y: 0, z }).add(drawn.min).setY(1);
          expect(object.cellAt(point)?.at).toEqual(object.pick(new Raycaster(point, new Vector3(0, -1, 0)))?.at);
        }),
        { seed: 1 },
      );

      const cells = PLACES.map((at) => object.cell(at));
      for (const cell of cells) {
        const touching = cells.filter(({ center }) => Math.abs(center.distanceTo(cell.center) - gap * WIDTH) < 0.01);
        expect(new Set(object.exits(cell))).toEqual(new Set(touching));
      }
    },
  );

  it.each([false, true])('a walker stays on the map, and with keepToWays: %s off the lawn', async (keepToWays) => {
    const object = await objectOf(
      table,
      pieces,
      SIZE,
      PLACES.map(([x]) => Number(x === 3)),
    );
    const walker = new Walker(object, { keepToWays });
    walker.land(new Vector3());
    const trodden = new Set();
    for (const degrees of fc.sample(
      fc.integer({ min: 0, max: 359 }).map((value) => value * 7),
      { seed: 1, numRuns: 60 },
    )) {
      walker.heading = (degrees * Math.PI) / 180;
      for (let move = 0; move < 3; move++) walker.move(0.5, { forward: 1, run: true });
      expect(walker.feet.y).toBeCloseTo(0);
      trodden.add(object.cellAt(walker.eyes).at[0]);
    }
    expect([...trodden].sort()).toEqual(keepToWays ? [0, 1, 2] : [0, 1, 2, 3, 4]);
  });
});
