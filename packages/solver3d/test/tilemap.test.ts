import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { WFC, WFC_COLLAPSE_COMPLETE, WFC_TILE_COLLAPSED } from '../src/tilemap/index.ts';

const all = (sprites, weight = 1) => ({ weight, up: sprites, down: sprites, left: sprites, right: sprites });
/** Sea, shore and land, at sprite indices with gaps. */
const COAST = { 0: all([0, 5]), 5: all([0, 5, 11]), 11: all([5, 11]) };
const CHEQUER = { 0: all([1]), 1: all([0]) };

/** Wang tiles, each written as its colours above, right, below and left. */
function wang(tiles) {
  const meeting = (tile, own, other) => [...tiles.keys()].filter((index) => tiles[index][other] === tile[own]);
  const rule = (tile) => ({
    up: meeting(tile, 0, 2),
    right: meeting(tile, 1, 3),
    down: meeting(tile, 2, 0),
    left: meeting(tile, 3, 1),
  });
  return Object.fromEntries(tiles.map((tile, index) => [index, rule(tile)]));
}
/** Straight pipes and crossings are missing, so that choices often lead to conflicts. */
const KNOTTY = wang(['0000', '1200', '0120', '0012', '2001', '2100', '0210', '0021', '1002']);

function ready(config = {}) {
  const dims = { tilemapDims: { width: 6, height: 4 }, spriteSheetDims: { width: 4, height: 3 } };
  const wfc = new WFC({ name: 'level', ...dims, rules: COAST, seed: 1, auto: true, ...config });
  wfc.initialize();
  return wfc;
}

const spritesOf = (wfc) => wfc.getTiles().map(({ spriteIndex }) => spriteIndex);
const decidedIn = (wfc) => wfc.getTiles().filter(({ spriteIndex }) => spriteIndex >= 0);

async function generated(config) {
  const wfc = ready(config);
  await wfc.generate();
  while (!(await wfc.step()));
  return spritesOf(wfc);
}

function obeys(rules, sprites, width) {
  const lists = (a, side, b, back) => b === undefined || (rules[a][side].includes(b) && rules[b][back].includes(a));
  return sprites.every(
    (sprite, index) =>
      lists(sprite, 'down', sprites[index + width], 'up') &&
      ((index + 1) % width === 0 || lists(sprite, 'right', sprites[index + 1], 'left')),
  );
}

function listen() {
  const events = [];
  vi.stubGlobal('window', new EventTarget());
  for (const type of [WFC_TILE_COLLAPSED, WFC_COLLAPSE_COMPLETE])
    globalThis.window.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  return events;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('the config', () => {
  test('tilemapDims and rules give a map of that size that obeys them', async () => {
    const sprites = await generated({ tilemapDims: { width: 9, height: 7 } });
    expect(sprites).toHaveLength(63);
    expect(new Set(sprites)).toEqual(new Set([0, 5, 11]));
    expect(obeys(COAST, sprites, 9)).toBe(true);
  });

  test('a pair is allowed exactly when both list each other, run at once or stepped', async () => {
    const sprites = fc.subarray([0, 1, 2, 7]);
    const rule = fc.record({ up: sprites, down: sprites, left: sprites, right: sprites });
    const maps = Array.from({ length: 3 ** 6 }, (_, code) => [...code.toString(3).padStart(6, '0')].map(Number));
    await fc.assert(
      fc.asyncProperty(fc.record({ 0: rule, 1: rule, 2: rule }), fc.boolean(), async (rules, auto) => {
        const made = generated({ rules, auto, tilemapDims: { width: 3, height: 2 } });
        if (maps.some((map) => obeys(rules, map, 3))) expect(obeys(rules, await made, 3)).toBe(true);
        else await expect(made).rejects.toThrow('No steps to backtrack');
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a weight sets the share of a sprite, and 0 keeps it out', async () => {
    const rules = { 0: all([0, 1, 2], 9), 1: all([0, 1, 2]), 2: all([0, 1, 2], 0) };
    const sprites = await generated({ rules, tilemapDims: { width: 50, height: 50 } });
    expect(sprites.filter((sprite) => sprite === 0).length / 2500).toBeCloseTo(0.9, 1);
    expect(sprites).not.toContain(2);
  });

  test('seed fixes the map, and may be a fraction', async () => {
    expect(await generated({ seed: 7 })).toEqual(await generated({ seed: 7 }));
    expect(await generated({ seed: 7 })).not.toEqual(await generated({ seed: 8 }));
    expect(await generated({ seed: 0.25 })).not.toEqual(await generated({ seed: 0.75 }));
  });

  test('seed is the clock by default', async () => {
    vi.useFakeTimers({ now: 1234 });
    expect(await generated({ seed: undefined })).toEqual(await generated({ seed: 1234 }));
  });

  test('without auto, which is the default, generate only starts', async () => {
    const wfc = ready({ auto: undefined });
    await wfc.generate();
    expect([wfc.getState(), decidedIn(wfc)]).toEqual(['collapsing', []]);
  });

  test('startingIndex is decided first, in a small map or a large one; -1 is a random one', async () => {
    const first = async (config) => {
      const wfc = ready({ auto: false, ...config });
      await wfc.generate();
      await wfc.step();
      return decidedIn(wfc).map(({ tileIndex }) => tileIndex);
    };
    expect(await first({ startingIndex: 0 })).toEqual([0]);
    expect(await first({ startingIndex: 15 })).toEqual([15]);
    expect(await first({ startingIndex: 9000, tilemapDims: { width: 100, height: 100 } })).toEqual([9000]);
    const firsts = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => first({ seed })));
    expect(new Set(firsts.flat()).size).toBeGreaterThan(2);
  });

  test('collapseDelay comes between steps', async () => {
    vi.useFakeTimers();
    const wfc = ready({ collapseDelay: 50 });
    const done = wfc.generate();
    await vi.advanceTimersByTimeAsync(175);
    expect([wfc.getState(), decidedIn(wfc).length]).toEqual(['collapsing', 4]);
    await vi.runAllTimersAsync();
    await done;
    expect(spritesOf(wfc)).toEqual(await generated());
  });

  test('maxBacktracks is the patience for one spot, not for the map', async () => {
    const config = { rules: KNOTTY, tilemapDims: { width: 150, height: 150 } };
    expect(obeys(KNOTTY, await generated(config), 150)).toBe(true);
    await expect(generated({ ...config, maxBacktracks: 0 })).rejects.toThrow('Max backtrack limit');
    await expect(generated({ ...config, maxBacktracks: 0, auto: false })).rejects.toThrow('Max backtrack limit');
  });

  test.each([
    [{ tilemapDims: { width: 0, height: 2 } }, 'tilemapDims.width'],
    [{ tilemapDims: { width: 1e5, height: 1e5 } }, 'limit'],
    [{ spriteSheetDims: undefined }, 'spriteSheetDims.width'],
    [{ rules: { 3: all([3], -1) } }, 'rules[3].weight'],
    [{ rules: { 3: all(['grass']) } }, 'rules[3].right[0]'],
    [{ seed: Number.NaN }, 'seed'],
    [{ collapseDelay: -1 }, 'collapseDelay'],
    [{ startingIndex: 24 }, 'startingIndex'],
  ])('%j is refused by name', (config, name) => expect(generated(config)).rejects.toThrow(name));
});

describe('the methods', () => {
  test('the state goes from unknown through ready and collapsing to collapsed, and back on reset', async () => {
    const wfc = new WFC({
      name: '',
      tilemapDims: { width: 2, height: 1 },
      spriteSheetDims: { width: 2, height: 1 },
      rules: CHEQUER,
    });
    const states = [wfc.getState()];
    for (const method of ['initialize', 'generate', 'step', 'step', 'step', 'reset']) {
      await wfc[method]();
      states.push(wfc.getState());
    }
    expect(states).toEqual(['unknown', 'ready', 'collapsing', 'collapsing', 'collapsed', 'collapsed', 'unknown']);
    expect(wfc.getTiles()).toEqual([]);
  });

  test('step decides one tile, even where one choice forces all, and says when all are done', async () => {
    const wfc = ready({ rules: CHEQUER, auto: false });
    await wfc.generate();
    for (let count = 1; count <= 24; count++)
      expect([await wfc.step(), decidedIn(wfc).length]).toEqual([count === 24, count]);
  });

  test.each([1, 2, 3])('stepping through conflicts ends in the map that auto gives (seed %i)', async (seed) => {
    const config = { rules: KNOTTY, seed, tilemapDims: { width: 70, height: 70 } };
    expect(await generated({ ...config, auto: false })).toEqual(await generated(config));
  });

  test('reset stops a delayed run', async () => {
    vi.useFakeTimers();
    const wfc = ready({ collapseDelay: 10 });
    const done = wfc.generate();
    await vi.advanceTimersByTimeAsync(25);
    wfc.initialize();
    await vi.runAllTimersAsync();
    await done;
    expect([wfc.getState(), decidedIn(wfc)]).toEqual(['ready', []]);
  });

  test('loadRules replaces the rules, which are none by default', async () => {
    const wfc = ready({ rules: undefined });
    await expect(wfc.generate()).rejects.toThrow('No steps to backtrack');
    wfc.loadRules(CHEQUER);
    await wfc.generate();
    expect(obeys(CHEQUER, spritesOf(wfc), 6)).toBe(true);
  });

  test("setWeight changes the next map, and not the caller's rules", async () => {
    const wfc = ready();
    await wfc.generate();
    for (const sprite of [0, 11]) wfc.setWeight(sprite, 0);
    await wfc.generate();
    expect(new Set(spritesOf(wfc))).toEqual(new Set([5]));
    expect(COAST[0].weight).toBe(1);
    expect(() => wfc.setWeight(3, 1)).toThrow('Sprite 3');
  });

  test('setDims needs initialize again', async () => {
    const wfc = ready();
    wfc.setDims({ width: 3, height: 5 });
    await expect(wfc.generate()).rejects.toThrow('Buffer not ready');
    wfc.initialize();
    await wfc.generate();
    expect(decidedIn(wfc)).toHaveLength(15);
  });

  test('setTile pins a tile, even to a sprite of weight 0, until initialize', async () => {
    const rules = { ...COAST, 11: all([5, 11], 0) };
    const wfc = ready({ rules });
    wfc.setTile(7, 11);
    expect(wfc.getTile(7)).toEqual({ tileIndex: 7, spriteIndex: 11, entropy: 0 });
    await wfc.generate();
    expect([1, 6, 7, 8, 13].map((index) => spritesOf(wfc)[index])).toEqual([5, 5, 11, 5, 5]);
    expect(() => wfc.setTile(24, 0)).toThrow('tile index');
    wfc.initialize();
    expect(decidedIn(wfc)).toEqual([]);
  });

  test('getTile and getTiles give copies, with the number of candidates as entropy', async () => {
    const wfc = ready({ auto: false });
    wfc.setTile(0, 0);
    await wfc.generate();
    wfc.getTile(1).spriteIndex = 9;
    wfc.getTiles()[1].entropy = 9;
    expect(wfc.getTiles().slice(1, 3)).toEqual([
      { tileIndex: 1, spriteIndex: -1, entropy: 2 },
      { tileIndex: 2, spriteIndex: -1, entropy: 3 },
    ]);
    expect([-1, 24, 0.5].map((index) => wfc.getTile(index))).toEqual([undefined, undefined, undefined]);
  });

  test("getSpriteCoords gives the column and row of a tile's sprite, by spriteSheetDims", () => {
    const wfc = ready();
    wfc.setTile(2, 11);
    expect([wfc.getSpriteCoords(2), wfc.getSpriteCoords(3)]).toEqual([
      { x: 3, y: 2 },
      { x: -1, y: -1 },
    ]);
  });
});

describe('the events', () => {
  test.each([true, false])('tell each tile once, from the first, and then the map (auto: %s)', async (auto) => {
    const events = listen();
    const wfc = ready({ auto, startingIndex: 9 });
    wfc.setTile(0, 5);
    await wfc.generate();
    while (!(await wfc.step()));
    const tiles = wfc.getTiles();
    expect(events.pop()).toEqual({ type: WFC_COLLAPSE_COMPLETE, name: 'level', tiles });
    expect(events.slice(0, 2).map(({ tile }) => tile.tileIndex)).toEqual([0, 9]);
    expect(events.sort((a, b) => a.tile.tileIndex - b.tile.tileIndex)).toEqual(
      tiles.map((tile) => ({ type: WFC_TILE_COLLAPSED, name: 'level', tile })),
    );
  });

  test('tell a tile again when a repair changes it', async () => {
    const events = listen();
    const sprites = await generated({ rules: KNOTTY, auto: false, tilemapDims: { width: 70, height: 70 } });
    const drawn = [];
    for (const { tile } of events.slice(0, -1)) drawn[tile.tileIndex] = tile.spriteIndex;
    expect(events.length).toBeGreaterThan(4901);
    expect(drawn).toEqual(sprites);
  });
});

describe('the errors', () => {
  test('Buffer not ready, before initialize', async () => {
    const wfc = ready();
    wfc.reset();
    await expect(wfc.generate()).rejects.toThrow('Buffer not ready');
    await expect(wfc.step()).rejects.toThrow('Buffer not ready');
    expect(() => wfc.setTile(0, 0)).toThrow('Buffer not ready');
  });

  test.each([11, 3])(
    'No steps to backtrack, for a pin of %i that cannot hold; mending it is enough',
    async (sprite) => {
      const wfc = ready();
      wfc.setTile(0, 0);
      wfc.setTile(1, sprite);
      await expect(wfc.generate()).rejects.toThrow('No steps to backtrack');
      expect(wfc.getState()).toBe('ready');
      wfc.setTile(1, 5);
      await wfc.generate();
      expect(wfc.getState()).toBe('collapsed');
    },
  );
});
