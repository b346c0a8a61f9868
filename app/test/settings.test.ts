import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellCount, ORDERS } from '#model';
import { MOST_CELLS } from '../src/world/settings/limits.ts';
import { DEFAULTS, MODES, readSettings, type Settings, writeSettings } from '../src/world/settings/params.ts';

const read = (query: string) => readSettings((name) => new URLSearchParams(query).get(name) ?? undefined);

describe('settings in the address', () => {
  it('come back as they were written', () => {
    const side = fc.integer({ min: 1, max: 100 });
    const chosen = fc.record(
      {
        preset: fc.constantFrom('old town', '__proto__', 'a&b=c'),
        size: fc.tuple(side, side, side),
        seed: fc.maxSafeInteger(),
        order: fc.constantFrom(...ORDERS),
        groundFirst: fc.boolean(),
        mode: fc.constantFrom(...MODES),
        speed: fc.constantFrom(1, 300, Infinity),
        lastCell: fc.boolean(),
        layers: side,
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(chosen, (some) => {
        const settings: Settings = { ...DEFAULTS, ...some };
        const params = writeSettings(settings);
        const back = readSettings((name) => params[name]);
        expect({ settings: { ...DEFAULTS, ...back.settings }, problems: back.problems }).toEqual({
          settings,
          problems: [],
        });
      }),
      { seed: 1 },
    );
  });

  it('are read as people type them', () => {
    expect(read('size=32X6x 32&order=Scanline&seed=+7&bounds&speed=MAX&lastCell=0')).toEqual({
      settings: { size: [32, 6, 32], order: 'scanline', seed: 7, bounds: true, speed: Infinity, lastCell: false },
      problems: [],
    });
  });

  it.each([
    'size=0x1x1',
    'size=4x4',
    'size=9999x99x9999',
    'seed=1.5',
    'seed=',
    'seed=99999999999999999',
    'order=best',
    'speed=0',
    'bounds=maybe',
  ])('name %s, and keep the rest', (query) => {
    const [name, text] = query.split('=');
    expect(read(`${query}&mode=step`)).toEqual({
      settings: { mode: 'step' },
      problems: [expect.stringContaining(`${name} "${text}"`)],
    });
  });

  it('are taken or named, whatever the text of any of them', () => {
    const names = Object.keys(writeSettings(DEFAULTS));
    const recipeKey = fc.constantFrom('size', 'seed', 'pins', 'constraints', 'border', 'weights', '__proto__');
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.double().map(String),
      fc.bigInt().map(String),
      fc.dictionary(recipeKey, fc.jsonValue()).map((recipe) => JSON.stringify(recipe)),
    );
    fc.assert(
      fc.property(fc.constantFrom(...names, 'recipe', 'recipe'), text, (name, typed) => {
        const { settings, problems } = readSettings((each) => (each === name ? typed : undefined));
        if (!Object.hasOwn(settings, name)) {
          expect(problems).toEqual([expect.stringContaining(`The ${name} "`)]);
          return void expect(problems[0]).not.toMatch(/Cannot read|is not (a function|iterable)/);
        }
        const params = writeSettings({ ...DEFAULTS, ...settings });
        const back = readSettings((each) => params[each]);
        expect([back.problems, writeSettings({ ...DEFAULTS, ...back.settings })]).toEqual([[], params]);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('give a usable size or a message for any text', () => {
    const text = fc.array(
      fc.oneof(fc.nat(3000).map(String), fc.constantFrom('x', 'x', ',', '-', ' ', '1e9', '9'.repeat(400))),
      { maxLength: 6 },
    );
    fc.assert(
      fc.property(text, (parts) => {
        const { settings, problems } = readSettings((name) => (name === 'size' ? parts.join('') : undefined));
        const cells = settings.size && cellCount(settings.size);
        return cells === undefined ? problems.length === 1 : cells >= 1 && cells <= MOST_CELLS;
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
