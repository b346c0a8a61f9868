import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AREA_FIELDS } from '../src/constraints/area.ts';
import { blankConstraint, CONSTRAINTS } from '../src/constraints/index.ts';
import { describeConstraint, readRecipe } from '../src/index.ts';

test("the manual's table has every type of constraint, with its keys", () => {
  const manual = readFileSync(new URL('../../../docs/recipes.md', import.meta.url), 'utf8');
  const table = manual.slice(manual.indexOf('| `type` | Keys'), manual.indexOf('### Networks'));
  const rows = [...table.matchAll(/^\| `(\w+)` \| (.*?) \|/gm)].slice(1).map(([, type, keys]) => [type, keys]);
  const wordsFor = ([key, { isRequired }]) =>
    key in AREA_FIELDS ? 'an [area](#areas)' : isRequired ? `**\`${key}\`**` : `\`${key}\``;
  const wanted = Object.entries(CONSTRAINTS).map(([type, { fields }]) => [
    type,
    [...new Set(Object.entries(fields).map(wordsFor))].join(', '),
  ]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(wanted));
});

test.each(Object.keys(CONSTRAINTS))('a blank %s is read as it is, and described in words', (type) => {
  const blank = blankConstraint(type);
  expect(readRecipe({ constraints: [{ ...blank, type: type.toUpperCase() }] }).constraints).toEqual([blank]);
  expect(describeConstraint(blank)).not.toMatch(/undefined|Infinity|NaN|[{}]/);
  expect(() => readRecipe({ constraints: [{ ...blank, nonsense: 1 }] })).toThrow('has no key "nonsense"');
});
