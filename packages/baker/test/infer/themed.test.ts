import { expect, test } from 'vitest';
import { joinThemes } from '../../src/infer/themed.ts';
import type { Kit } from '../../src/schema/kit.ts';

const kitOf = (theme: string): Kit => ({
  format: 'mortise-kit',
  version: 1,
  cellSize: [1, 1, 1],
  pivot: 'bottom',
  sockets: {},
  modules: { [`${theme} tile`]: {}, rocks: { spots: [{ dressing: ['rocks'] }] } },
  dressing: { rocks: { models: [{ model: `${theme}.glb` }] } },
});

test("a name that happens to hold its theme does not replace another theme's module or dressing", () => {
  const { modules, dressing = {} } = joinThemes(new Map(['grass', 'rock'].map((theme) => [theme, kitOf(theme)])));
  const shown = Object.entries(modules).map(([name, { theme, spots = [] }]) => [
    name,
    theme,
    ...spots.map((spot) => dressing[spot.dressing[0]].models[0].model),
  ]);
  expect(shown).toEqual([
    ['grass tile', 'grass'],
    ['rocks', 'grass', 'grass.glb'],
    ['rock tile', 'rock'],
    ['rocks (rock)', 'rock', 'rock.glb'],
  ]);
});
