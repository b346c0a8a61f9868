import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate } from '#solver3d';
import { bake, check, writeKit } from '../../src/index.ts';
import { open, unique } from './pictures.ts';

// The oracle works on pictures: a tile is a 4x4 drawing with its letter's symmetry, which is really turned and mirrored.
const DRAWINGS = {
  X: '................',
  I: '.##..##..##..##.',
  '\\': '#....#....#....#',
  T: '####.##..##.....',
  L: '..##...#........',
  F: '.##..#..........',
};
const redrawn = (from) => (drawing) => [...drawing].map((_, at) => drawing[from(at % 4, at >> 2)]).join('');
const turn = redrawn((x, y) => 4 * x + 3 - y);
const mirror = redrawn((x, y) => 4 * y + 3 - x);
const turned = (drawing, times) => (times === 0 ? drawing : turned(turn(drawing), times - 1));
const numbered = (drawing, number) => (number < 4 ? turned(drawing, number) : mirror(turned(drawing, number - 4)));

const setOf = (body, attributes = '') => `<?xml version="1.0"?>\n<set ${attributes}>${body}</set>`;
const ROADS = `<tiles><tile name="grass" weight="3"/><tile name="road" symmetry="I" weight="0.5"/></tiles>
  <neighbors><neighbor left="grass" right="grass"/><neighbor left="grass" right="road"/><neighbor left="road 1" right="road 1"/></neighbors>
  <subsets><subset name="Empty"><tile name="grass"/></subset></subsets>`;

describe('a simple-tiled set', () => {
  test.each([false, true])(
    'allows its neighbours in every turn and mirror image, and no others (unique: %s)',
    (isUnique) => {
      const letters = Object.keys(DRAWINGS);
      const reference = fc.tuple(fc.nat(5), fc.nat(7));
      const property = fc.asyncProperty(
        fc.array(fc.tuple(reference, reference), { maxLength: 5 }),
        async (neighbours) => {
          const tiles = letters.map((letter, tile) => `<tile name="t${tile}" symmetry="${letter}"/>`);
          const listed = neighbours.map(
            ([left, right]) => `<neighbor left="t${left.join(' ')}" right="t${right.join(' ')}"/>`,
          );
          const xml = setOf(
            `<tiles>${tiles.join('')}</tiles><neighbors>${listed.join('')}</neighbors>`,
            `unique="${isUnique ? 'True' : 'False'}"`,
          );
          const { prototypes, rules } = bake((await open({ 'set.xml': xml })).kit);

          const expected = new Set();
          for (const pair of neighbours) {
            const [left, right] = pair.map(([tile, number]) => numbered(DRAWINGS[letters[tile]], number));
            for (const [west, east] of [
              [left, right],
              [mirror(right), mirror(left)],
            ])
              for (const [a, b] of [
                [west, east],
                [turned(east, 2), turned(west, 2)],
              ])
                expected.add(`east ${a} ${b}`).add(`south ${turn(b)} ${turn(a)}`);
          }
          const drawingsOf = ({ module, turns, mirrored }) => {
            const [tile, number = 0] = module.slice(1).split(' ').map(Number);
            const drawing = numbered(DRAWINGS[letters[tile]], number);
            return turns.map((times) => turned(mirrored ? mirror(drawing) : drawing, times));
          };
          const drawings = prototypes.map(drawingsOf);
          const baked = ['east', 'south'].flatMap((face) =>
            rules.allowed[face].flatMap((others, tile) =>
              drawings[tile].flatMap((a) => others.flatMap((other) => drawings[other].map((b) => `${face} ${a} ${b}`))),
            ),
          );
          expect(new Set(baked)).toEqual(expected);
          expect(new Set(drawings.flat()).size).toBe(21);
        },
      );
      return fc.assert(property, { seed: 1, numRuns: 80 });
    },
  );

  test('weighs each variant, makes presets of subsets, and reads back from its sidecar', async () => {
    const contents = { 'Roads.xml': setOf(ROADS), 'Roads/grass.png': unique(3, 3), 'Roads/road.png': unique(3, 3) };
    const { kit, kitFile, warnings } = await open(contents, 'Roads.xml');
    const table = bake(kit);
    expect([table.rules.weights, table.tileSize, kitFile, warnings]).toEqual([
      [3, 0.5, 0.5],
      [3, 3],
      'Roads.kit.json',
      [],
    ]);
    expect(generate(table, table.presets.Empty).world.palette).toEqual([{ module: 'grass', turn: 0 }]);
    kit.modules.grass.weight = 9;
    expect((await open({ ...contents, [kitFile]: writeKit(kit) })).kit).toEqual(kit);
  });

  test('finds its images beside a data.xml', async () => {
    const { kit } = await open({
      'a/data.xml': `\ufeff${setOf(ROADS)}`,
      'a/grass.png': unique(3, 3),
      'a/road.png': unique(3, 3),
      'atlas.xml': '<atlas>',
    });
    expect(kit.modules.road.image).toBe('road.png');
  });

  test.each([
    [{ 'a.xml': setOf(ROADS.replace('"I"', '"Q"')) }, 'a.xml, tile "road": the symmetry "Q"'],
    [{ 'a.xml': setOf(ROADS.replace('"0.5"', '"0,5"')) }, 'a.xml, tile "road", weight'],
    [{ 'a.xml': setOf(ROADS.replace('right="road"', 'right="raod"')) }, 'no tile "raod". Did you mean "road"?'],
    [{ 'a.xml': setOf(ROADS).slice(0, -9) }, 'a.xml: this is not valid XML'],
    [{ 'a.xml': setOf(ROADS), 'a/grass.png': unique(3, 3) }, 'a/road.png is missing'],
    [{ 'a.xml': setOf(ROADS), 'b.xml': setOf(ROADS) }, 'several tile sets'],
  ])('is refused with the cause (%#)', (contents, message) => expect(open(contents)).rejects.toThrow(message));
});

describe('sprite rules', () => {
  const rules = {
    0: { weight: 2, up: [0, 5], down: [0], left: [0, 5], right: [0, 5, 9] },
    5: { up: [5], down: [5], left: [0], right: [0, 5] },
  };

  test('open as a kit of unturned sprites that allows the pairs which both list', async () => {
    const config = { rules, spriteSheetDims: { width: 3, height: 2 }, tilemapDims: { width: 7, height: 4 } };
    const { kit, kitFile } = await open({ 'level.json': config, 'sheet.png': unique(12, 10) }, 'level.json');
    expect([kit.modules[5], kitFile]).toEqual([{ image: 'sheet.png', sprite: 5, turns: [0] }, 'level.kit.json']);
    expect(bake(kit)).toMatchObject({
      tileSize: [4, 5],
      recipe: { size: [7, 1, 4] },
      rules: { weights: [2, 1], allowed: { east: [[0, 1], [0]], south: [[0], [1]] } },
    });
  });

  test('have their one-sided pairs pointed out by check, with or without a sheet', async () => {
    const { kit, models } = await open({ 'rules.json': rules });
    const found = check(kit, models).findings.filter(({ code }) => code === 'one-sided-pair');
    expect(found.map(({ module, face, message }) => [module, face, message])).toEqual([
      [
        '0',
        'north',
        'Sprite 0 lists 5 under "up", but sprite 5 does not list 0 under "down", so the pair is not allowed.',
      ],
      ['0', 'east', 'Sprite 0 lists 9 under "right", but sprite 9 has no rule, so the pair is not allowed.'],
      [
        '5',
        'east',
        'Sprite 5 lists 5 under "right", but sprite 5 does not list 5 under "left", so the pair is not allowed.',
      ],
    ]);
  });

  test.each([
    [{ rules: { 0: { up: ['sky'] } } }, 'level.json, rules, 0, up'],
    [{ rules, spriteSheetDims: { width: 5, height: 2 } }, 'cannot be cut into 5x2'],
    [{ rules, spriteSheetDims: { width: 2, height: 2 } }, 'sprite 5 lies outside'],
  ])('are refused with the cause (%#)', (config, message) =>
    expect(open({ 'level.json': config, 'sheet.png': unique(12, 10) })).rejects.toThrow(message),
  );
});
