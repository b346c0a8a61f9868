import RAPIER from '@dimforge/rapier3d-compat';
import { init, NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { Object3D, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { block, freeTable, objectOf, piecesOf } from './builders.ts';

const named = (name: string, node: Object3D) => Object.assign(node, { name });
const floor = () => block([-2, -0.2, -2], [2, 0, 2]);
const spawn = named(
  'Spawn.001',
  new Object3D()
    .translateX(1)
    .translateY(0.5)
    .rotateY(Math.PI / 2),
);
spawn.userData.team = 'red';

const pieces = piecesOf({
  floor: [floor()],
  camp: [floor(), spawn, named('DoorHinge', new Object3D())],
  rock: [block([-2, 0, -2], [2, 1, 2]), named('Rock-convcolonly', block([-2, 0, -2], [2, 3, 2]))],
  pond: [floor(), named('Bank-navmesh', block([-2, -0.2, -2], [-1.9, 0, 2]))],
});
const table = freeTable(
  [
    { module: 'floor', model: 'floor', turns: [0] },
    { module: 'rock', model: 'rock', turns: [0] },
    { module: 'pond', model: 'pond', turns: [0] },
    { module: 'camp', model: 'camp', turns: [0, 1] },
    { module: 'camp', model: 'camp', turns: [0], mirrored: true },
  ],
  { cellSize: [4, 4, 4] },
);
const [FLOOR, ROCK, POND, CAMP, TURNED_CAMP, MIRRORED_CAMP] = [0, 1, 2, 3, 4, 5];
const near = (...values: number[]) => values.map((value) => expect.closeTo(value));

describe('markers', () => {
  it('turn, mirror and move with their modules and their world', async () => {
    const object = await objectOf(table, pieces, [4, 1, 1], [CAMP, FLOOR, TURNED_CAMP, MIRRORED_CAMP]);
    object.position.y = 10;
    const spawns = object.markers({ name: 'Spawn' });
    expect(spawns[0]).toMatchObject({ name: 'Spawn.001', module: 'camp', at: [0, 0, 0], extras: { team: 'red' } });
    expect(spawns.map(({ position }) => position.toArray())).toEqual([
      near(3, 10.5, 2),
      near(10, 10.5, 1),
      near(13, 10.5, 2),
    ]);
    const facings = spawns.map(({ quaternion }) => new Vector3(0, 0, 1).applyQuaternion(quaternion).toArray());
    expect(facings).toEqual([near(1, 0, 0), near(0, 0, -1), near(-1, 0, 0)]);
  });

  it('are chosen by name and by cell', async () => {
    const object = await objectOf(table, pieces, [3, 1, 1], [CAMP, FLOOR, CAMP]);
    const names = (selection) => object.markers(selection).map(({ name }) => name);
    expect(names({ at: [2, 0, 0] })).toEqual(['Spawn.001', 'DoorHinge']);
    expect(names({ name: /hinge/gi })).toEqual(['DoorHinge', 'DoorHinge']);
    expect([names({ at: [1, 0, 0] }), names({ at: [3, 0, 0] }), names({ name: 'Door' })]).toEqual([[], [], []]);
  });
});

it('Rapier lands a ball on a collision shape where there is one, and else on the model', async () => {
  const object = await objectOf(table, pieces, [2, 1, 1], [FLOOR, ROCK]);
  object.position.y = 1;
  expect(object.colliders()).toMatchObject([
    { name: 'floor', shape: 'trimesh' },
    { name: 'Rock-convcolonly', shape: 'convex', module: 'rock', at: [1, 0, 0] },
  ]);
  await RAPIER.init();
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const physics = new RAPIER.World({ x: 0, y: -10, z: 0 });
  for (const { shape, vertices, indices } of object.colliders())
    physics.createCollider(
      shape === 'convex' ? ColliderDesc.convexHull(vertices) : ColliderDesc.trimesh(vertices, indices),
    );
  const balls = [2, 6].map((x) => physics.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, 6, 2)));
  for (const ball of balls) physics.createCollider(ColliderDesc.ball(0.5), ball);
  for (let step = 0; step < 200; step++) physics.step();
  expect(balls.map((ball) => ball.translation().y)).toEqual([expect.closeTo(1.5, 1), expect.closeTo(4.5, 1)]);
});

it.each([
  ['a rock', ROCK],
  ['a pond whose navigation mesh is only its bank', POND],
])('Recast finds the way round %s', async (_, obstacle) => {
  const object = await objectOf(table, pieces, [3, 1, 2], [FLOOR, obstacle, FLOOR, FLOOR, FLOOR, FLOOR]);
  const { vertices, indices } = object.navigationGeometry();
  await init();
  const { navMesh } = generateSoloNavMesh(vertices, indices, { cs: 0.2, ch: 0.2 });
  const { path } = new NavMeshQuery(navMesh).computePath({ x: 2, y: 0, z: 2 }, { x: 10, y: 0, z: 2 });
  expect(path.at(-1).x).toBeCloseTo(10);
  expect(Math.max(...path.map(({ z }) => z))).toBeGreaterThanOrEqual(4);
});
