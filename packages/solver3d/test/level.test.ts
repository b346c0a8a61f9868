import { describe, expect, test } from 'vitest';
import { generate } from '../src/index.ts';
import { Level } from '../src/level/index.ts';
import { GRID_NAMES } from '../src/model/index.ts';
import { hallsFor, passagesFor } from './support/grid-tables.ts';
import { backOf, beside, indexOf, placesOf, tilesOfWorld } from './support/oracles.ts';

describe.each(GRID_NAMES)('a level on a %s grid', (grid) => {
  const table = hallsFor(grid);
  const size = [14, 1, 12];
  const { world } = generate(table, { size, seed: 2, constraints: [{ type: 'quest', locks: 2 }] });
  const level = new Level(table, world);
  const tiles = tilesOfWorld(table, world);
  const at = (place) => table.prototypes[tiles[indexOf(size, place)]];
  const walks = (place) =>
    at(place).walkable.flatMap((face) => {
      const next = beside(size, [], place, face, grid);
      return next && at(next).walkable.includes(backOf(face, grid)) ? [next] : [];
    });
  const distancesFrom = (start, without) => {
    const distances = placesOf(size).map((place) => (`${place}` === `${start}` ? 0 : -1));
    for (let steps = 0; distances.includes(steps); steps++)
      for (const place of placesOf(size).filter((_, cell) => distances[cell] === steps))
        for (const next of walks(place))
          if (distances[indexOf(size, next)] < 0 && `${next}` !== `${without}`)
            distances[indexOf(size, next)] = steps + 1;
    return distances;
  };
  const markAt = (kind, id) => world.marks.find((mark) => mark.kind === kind && mark.id === id).at;
  const [start, goal] = [markAt('start'), markAt('goal')];

  test('gives the distances and ways that walking gives', () => {
    const lock = markAt('lock', 0);
    expect([...level.distances(start)]).toEqual(distancesFrom(start));
    expect([...level.distances([start], { without: [lock] })]).toEqual(distancesFrom(start, lock));
    expect(level.distance(start, goal)).toBe(distancesFrom(start)[indexOf(size, goal)]);
    expect(level.distance(start, goal, { without: [lock] })).toBe(-1);
    expect(level.neighbours(start).toSorted()).toEqual(walks(start).toSorted());
  });

  test('has a route that takes each key before its lock', () => {
    const { route } = level;
    const stepAt = (place) => route.findIndex((each) => `${each}` === `${place}`);
    expect([route[0], route.at(-1)]).toEqual([start, goal]);
    for (let step = 1; step < route.length; step++) expect(walks(route[step - 1])).toContainEqual(route[step]);
    for (const id of [0, 1]) expect(stepAt(markAt('key', id))).toBeLessThan(stepAt(markAt('lock', id)));
  });

  test('finds the dead ends, and the cells that cannot be walked round', () => {
    const splits = (place) => {
      const [first, ...rest] = walks(place);
      const distances = first && distancesFrom(first, place);
      return rest.some((other) => distances[indexOf(size, other)] < 0);
    };
    expect(level.deadEnds).toEqual(level.cells.filter((place) => walks(place).length === 1));
    expect(level.chokePoints).toEqual(level.cells.filter(splits));
    expect(level.chokePoints).toContainEqual(markAt('lock', 1));
  });

  test('takes the halls for rooms, and the rest for passages between them', () => {
    const isHall = (place) => at(place).tags[0] === 'hall';
    const inRooms = level.rooms.flatMap(({ cells }) => cells);
    expect(level.rooms.length).toBeGreaterThan(1);
    expect(inRooms.toSorted()).toEqual(level.cells.filter((place) => isHall(place) && level.roomAt(place)).toSorted());
    expect(inRooms.length).toBeGreaterThan(0.8 * level.cells.filter(isHall).length);
    expect([...inRooms, ...level.passages.flatMap(({ cells }) => cells)].toSorted()).toEqual(level.cells.toSorted());
    for (const { cells, rooms } of level.passages.filter(({ cells }) => cells.length > 0))
      expect(new Set(cells.flatMap(walks).flatMap((place) => level.roomAt(place)?.id ?? []))).toEqual(new Set(rooms));
  });

  test('gives spawn places by tag, distance and spacing, the same for the same seed', () => {
    const options = { count: 4, modules: ['#way', '#hall'], minDistance: 3, maxDistance: 30, spacing: 3 };
    const spawns = level.spawns(options);
    expect(spawns).toHaveLength(4);
    for (const place of spawns) {
      expect(at(place).tags[0]).toMatch(/way|hall/);
      expect(level.distance(start, place)).toSatisfy((steps) => steps >= 3 && steps <= 30);
      for (const other of spawns) if (other !== place) expect(level.distance(place, other)).toBeGreaterThanOrEqual(3);
    }
    expect(level.spawns(options)).toEqual(spawns);
    expect(level.spawns({ ...options, seed: 9 })).not.toEqual(spawns);
    expect(level.spawns({ count: 1000 })).toHaveLength(
      distancesFrom(start).filter((steps) => steps >= 0).length - world.marks.length,
    );
  });
});

test('where the rules tell no rooms, a room is wherever one can walk round a corner', () => {
  const table = passagesFor('box');
  const { world } = generate(table, { size: [2, 1, 2], closedEdges: true, weights: { '#rock': 0, '#end': 0 } });
  expect(new Level(table, world).rooms).toEqual([{ id: 0, cells: expect.arrayContaining(placesOf([2, 1, 2])) }]);
});
