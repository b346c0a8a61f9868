import { expect, test } from 'vitest';
import { generate, hasTableChanged, tableHash } from '../src/index.ts';
import { catwalks, roads } from './support/tables.ts';

/** The same table with its prototypes the other way round, as when a kit's modules are reordered. */
function reversed({ prototypes, rules, ...rest }) {
  const renamed = (tiles) => tiles.map((tile) => prototypes.length - 1 - tile);
  const mapped = (record, change) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
  return {
    ...rest,
    prototypes: prototypes.toReversed(),
    rules: {
      weights: rules.weights.toReversed(),
      allowed: mapped(rules.allowed, (lists) => lists.toReversed().map(renamed)),
      boundary: mapped(rules.boundary, renamed),
    },
  };
}

const changed = (change) => {
  const table = structuredClone(catwalks);
  change(table);
  return table;
};

test('the order of modules does not change the hash, and every rule does', () => {
  expect(tableHash(reversed(catwalks))).toBe(tableHash(catwalks));
  const others = [
    catwalks,
    roads,
    changed(({ rules }) => rules.weights[0]++),
    changed(({ rules }) => rules.allowed.east[0].pop()),
    changed(({ rules }) => rules.allowed.south[0].pop()),
    changed(({ rules }) => rules.boundary.top.pop()),
    changed(({ rules }) => Object.assign(rules, { between: [0] })),
    changed(({ prototypes }) => Object.assign(prototypes[0], { module: 'mist' })),
  ];
  expect(new Set(others.map(tableHash)).size).toBe(others.length);
});

test.each([
  ['today', undefined],
  ['the first release', '5d41402a'],
])('a world of %s is warned of a changed kit, and not of a reordered one', (_, hash) => {
  const { world } = generate(catwalks, { size: [8, 3, 8] });
  world.tableHash = hash ?? world.tableHash;
  expect(hasTableChanged(catwalks, world)).toBe(false);
  expect(hasTableChanged(reversed(catwalks), world)).toBe(false);
  const apart = changed(({ rules }) => rules.allowed.east[0].shift());
  expect(hasTableChanged(apart, world)).toBe(true);
});
