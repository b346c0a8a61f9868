import { expect, test } from 'vitest';
import type { ConstraintSpec } from '#model';
import { generate } from '#solver3d';
import { bake } from '../../src/index.ts';
import { all, kitOf } from '../support/kits.ts';

const RARE = 1e-9;
const road = (weight: number, ...sides: string[]) => ({
  sockets: { ...all('0s'), ...Object.fromEntries(sides.map((side) => [side, '1s'])) },
  tags: ['road'],
  weight: weight * RARE,
});
const table = bake(
  kitOf({
    grass: { sockets: all('0s') },
    straight: road(1, 'north', 'south'),
    bend: road(0.2, 'north', 'east'),
    fork: road(0.1, 'north', 'east', 'south'),
    end: road(0.05, 'north'),
  }),
);

function roadShare(seed: number, constraints: ConstraintSpec[]) {
  const { world } = generate(table, { size: [30, 1, 30], seed, constraints });
  return (world?.cells.filter((entry) => world.palette[entry].module !== 'grass').length ?? Number.NaN) / 900;
}

test.each([0.05, 0.15])('a road too rare to come by itself is grown to about %d of the map', (share) => {
  const shares = [1, 2, 3, 4, 5].map((seed) => roadShare(seed, [{ type: 'grow', modules: ['#road'], share }])).sort();
  expect(roadShare(1, [])).toBe(0);
  expect(shares[2] / share).toBeGreaterThan(0.8);
  expect(shares[2] / share).toBeLessThan(1.4);
});

test('with no share there is one network, however common its pieces are', () => {
  for (const seed of [1, 2, 3]) {
    const constraints: ConstraintSpec[] = [{ type: 'grow', modules: ['#road'] }];
    const { world } = generate(table, {
      size: [30, 1, 30],
      seed,
      weights: { straight: 1 / RARE, end: 1 / RARE, bend: 0, fork: 0 },
      constraints,
    });
    const roads = world?.cells.flatMap((entry, cell) => (world.palette[entry].module === 'grass' ? [] : cell)) ?? [];
    const lines = [new Set(roads.map((cell) => cell % 30)), new Set(roads.map((cell) => Math.floor(cell / 30)))];
    expect(Math.min(...lines.map(({ size }) => size))).toBe(1);
  }
});
