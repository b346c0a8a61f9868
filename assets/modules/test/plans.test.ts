import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bake, exportWorld, readWorld } from '#baker';
import { bendMesh, GRIDS, mateOf, placer, planGridOf, tilesOf } from '#model';
import { generate } from '#solver3d';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { folderWith, mortise } from '../../../packages/baker/test/support/cli.ts';
import { planet, squares } from '../../../packages/solver3d/test/support/plans.ts';
import { range } from '../modelling/index.ts';

const { kit, models } = await openKit('town');
const table = bake(kit);
const [CELL] = table.cellSize;
const { sides } = GRIDS.box;

const worldOn = (plan, size, seed = 1, constraints = table.recipe.constraints) =>
  generate(table, { ...table.recipe, plan, size, seed, constraints }).world;
/** A church fills several cells. */
const withChurch = [...table.recipe.constraints, { type: 'count', modules: ['church'], min: 1 }];

/** Every two quads that share two points, with the side of each that does. */
function meetingsOf({ quads }) {
  const ends = (corners, side) => [corners[side], corners[(side + 1) % 4]];
  const all = quads.flatMap((corners, quad) => range(4).map((side) => ({ quad, side, ends: ends(corners, side) })));
  const byEnds = new Map(all.map((edge) => [`${edge.ends}`, edge]));
  return all.flatMap((edge) =>
    byEnds.has(`${edge.ends.toReversed()}`) ? [[edge, byEnds.get(`${edge.ends.toReversed()}`)]] : [],
  );
}

describe.each([
  ['organic ground', worldOn('organic', [16, 8, 16], 1, withChurch)],
  ['a planet', worldOn(planet(7, CELL), [1, 8, 1], 1, withChurch)],
])('the town on %s', (_, world) => {
  const { plan, size, cells, palette } = world;
  const prototypes = tilesOf(table, palette).map((tile) => table.prototypes[tile]);

  test('has houses, and sockets that meet wherever two quads do', () => {
    expect(cells.filter((entry) => prototypes[entry].tags?.includes('house')).length).toBeGreaterThan(20);
    const clashes = meetingsOf(plan).flatMap((edges) =>
      range(size[1]).flatMap((layer) => {
        const [a, b] = edges.map(({ quad, side }) => prototypes[cells[layer * size[0] + quad]].sockets[sides[side]]);
        return (a === undefined ? b === undefined : mateOf(a) === b) ? [] : [[a, b]];
      }),
    );
    expect(clashes).toEqual([]);
  });

  test('has no crack: the corners of every part of a module go to those of its own cell', () => {
    const [place, grid] = [placer(table, world), planGridOf(table, plan)];
    const parts = cells.flatMap((entry, cell) => {
      const placement = place(cell, entry);
      if (!placement) return [];
      const { bend, position, prototype } = placement;
      const [width, , depth] = prototype.size ?? [1, 1, 1];
      return range(width * depth).map((index) => {
        const part = [index % width, 0, Math.floor(index / width)];
        const pointAt = ([x, z]) => {
          const offset = GRIDS.box.posePoint(
            [part[0] + 0.5 + x - width / 2, 0.5, part[2] + 0.5 + z - depth / 2],
            palette[entry],
          );
          return bend
            .point(position.map((value, axis) => value + offset[axis] * table.cellSize[axis]))
            .map((value, axis) => value / table.cellSize[axis]);
        };
        return { part, module: prototype.module, at: grid.cellAt(pointAt([0, 0])), corners: grid.outline.map(pointAt) };
      });
    });
    expect(parts.some(({ part }) => part.some(Boolean))).toBe(true);
    for (const { part, module, at, corners } of parts) {
      const held = palette[cells[at[1] * size[0] + at[0]]];
      expect([held.module, held.part ?? [0, 0, 0]]).toEqual([module, part]);
      const own = grid.outline.map(([x, z]) => new Vector3(...grid.pointIn(at, [x, 0, z])));
      for (const corner of corners)
        expect(Math.min(...own.map((each) => each.distanceTo(new Vector3(...corner))))).toBeLessThan(1e-6);
    }
  });

  test('is saved whole, and its recipe gives it again', () => {
    const saved = readWorld(JSON.parse(JSON.stringify(world)));
    expect(JSON.stringify(generate(table, saved.recipe).world.cells)).toBe(JSON.stringify(cells));
    expect(saved.plan.quads).toEqual(plan.quads);
  });

  test('is exported with normals that lie square to its faces', async () => {
    const document = await new NodeIO()
      .registerExtensions(ALL_EXTENSIONS)
      .readBinary(await exportWorld(table, world, models, { layout: 'merged' }));
    const lit = document
      .getRoot()
      .listMeshes()
      .flatMap((mesh) => mesh.listPrimitives())
      .find((each) => each.getAttribute('NORMAL'));
    const vectorAt = (name, corner) =>
      new Vector3(...lit.getAttribute(name).getElement(lit.getIndices().getScalar(corner), []));
    const agreements = range(2000).flatMap((sample) => {
      const first = 3 * Math.floor((sample * lit.getIndices().getCount()) / 6000);
      const triangle = new Triangle(...range(3).map((corner) => vectorAt('POSITION', first + corner)));
      return triangle.getArea() > 0.01 ? triangle.getNormal(new Vector3()).dot(vectorAt('NORMAL', first)) : [];
    });
    expect(agreements.filter((cosine) => cosine < 0.95).length).toBeLessThan(agreements.length / 100);
  });
});

test('organic ground has about as many quads as were asked for, none of them folded, and some irregular points', () => {
  for (const seed of range(10)) {
    const { points, quads } = worldOn('organic', [20, 1, 20], seed, []).plan;
    expect(Math.abs(quads.length / 400 - 1)).toBeLessThan(0.1);
    const turnsAt = (corners, at) =>
      new Triangle(...range(3).map((step) => new Vector3(...points[corners[(at + step) % 4]]))).getNormal(new Vector3())
        .y;
    expect(quads.flatMap((corners) => range(4).filter((at) => turnsAt(corners, at) >= 0))).toEqual([]);
    expect(points.some((_, point) => quads.filter((corners) => corners.includes(point)).length === 5)).toBe(true);
  }
});

test('a triangle that crosses from one cell of a module to the next is cut there', () => {
  const folded = { creases: [[0, 1]], point: ([x, , z]) => [x, Math.abs(x - 1), z] };
  const { channels, triangles } = bendMesh(
    folded,
    { position: [0, 0, 0, 0, 0, 1, 2, 0, 0], shade: [0, 0, 8] },
    [0, 1, 2],
  );
  expect(triangles).toHaveLength(9);
  expect(channels.position.slice(9)).toEqual([1, 0, 0.5, 1, 0, 0]);
  expect(channels.shade.slice(3)).toEqual([4, 4]);
});

test.each([
  [
    {
      plan: {
        points: squares(2, 1).points,
        quads: [
          [0, 1, 4, 3],
          [1, 4, 5, 2],
        ],
      },
    },
    'upside down',
  ],
  [{ plan: { points: [[0, 0, 0]], quads: [[0, 1, 2, 3]] } }, 'four different points'],
  [{ plan: 'organic', size: [400, 1, 400] }, 'the limit is 20000'],
  [{ plan: 'organic', constraints: [{ type: 'symmetry', axis: 'x' }] }, 'no straight rows'],
])('a plan that cannot work is refused with the cause (%#)', (recipe, message) =>
  expect(() => generate(table, recipe)).toThrow(message),
);

test('the command reads a plan from the quads of a model', async () => {
  const { points, quads } = planet(2, CELL);
  const lines = [
    ...points.map((point) => `v ${point.join(' ')}`),
    ...quads.map(
      (corners) =>
        `f ${corners
          .toReversed()
          .map((point) => point + 1)
          .join(' ')}`,
    ),
  ];
  const folder = folderWith({ 'planet.obj': lines.join('\n') });
  const { stderr } = await mortise(folder, ...'generate town --plan planet.obj --size 1x3x1 -o world.json'.split(' '));
  expect(stderr).toContain('Wrote a 24x3x1 world');
});
