import { afterEach, describe, expect, it, vi } from 'vitest';
import { InputError, type Recipe } from '#model';
import { generate, tableOf } from '#solver3d';
import { type Changes, type Layout, WorldGenerator } from '../src/index.ts';
import { LocalWorker } from './builders.ts';

// Four colours, no two alike side by side.
const others = [0, 1, 2, 3].map((tile) => [0, 1, 2, 3].filter((other) => other !== tile));
const table = tableOf({ weights: [1, 2, 3, 4], allowed: { east: others, top: others, south: others } });
const recipe: Recipe = { size: [9, 2, 8], seed: 5 };
const ENDLESS: Recipe = { size: [400, 4, 400], seed: 1 };

const generator = new WorldGenerator(() => new LocalWorker() as unknown as Worker);

afterEach(() => {
  generator.dispose();
  expect(LocalWorker.all.splice(0).filter((worker) => !worker.isEnded)).toEqual([]);
});

class Recorder {
  layout?: Layout;
  values: number[] = [];
  begin(layout: Layout) {
    this.layout = layout;
  }
  apply({ cells, values }: Changes) {
    for (const [index, cell] of cells.entries()) this.values[cell] = values[index];
  }
}

describe('a generation', () => {
  it.each([Infinity, 3000])('streams the world that generate gives, at %d steps a second', async (stepsPerSecond) => {
    const into = new Recorder();
    const expected = generate(table, recipe);
    expect(await generator.start(table, recipe, { into, stepsPerSecond }).outcome).toEqual(expected);
    expect(into.values.map((value) => into.layout?.palette[value])).toEqual(
      expected.world?.cells.map((value) => expected.world.palette[value]),
    );
  });

  it('reports each step on its own, and ends the same once resumed', async () => {
    const onProgress = vi.fn();
    const into = new Recorder();
    const run = generator.start(table, recipe, { into, onProgress, paused: true });
    for (let step = 0; step < 3; step++) run.step();
    await vi.waitUntil(() => onProgress.mock.calls.length === 4);
    expect(onProgress.mock.calls.map(([{ isStep }]) => isStep)).toEqual([false, true, true, true]);
    expect(into.values.filter((value) => value >= 0)).toHaveLength(3);
    run.resume();
    expect(await run.outcome).toEqual(generate(table, recipe));
  });

  it('stops the worker too when it is paused at full speed', async () => {
    const fractions: number[] = [];
    const run = generator.start(table, ENDLESS, {
      onProgress({ fraction }) {
        fractions.push(fraction);
        run.pause();
      },
    });
    run.outcome.catch(() => {});
    await vi.waitUntil(() => fractions.length === 2, 20_000);
    await generator.start(table, recipe).outcome;
    run.step();
    await vi.waitUntil(() => fractions.length === 3, 20_000);
    expect(fractions[2]).toBeLessThan(1);
    expect(fractions[2]).toBeCloseTo(fractions[1], 4);
  });

  it('sends the table once, to one worker, over runs that end or are aborted', async () => {
    await generator.start(table, recipe).outcome;
    const controller = new AbortController();
    const aborted = generator.start(table, recipe, {
      signal: controller.signal,
      paused: true,
      onProgress: () => controller.abort('enough'),
    });
    await expect(aborted.outcome).rejects.toBe('enough');
    expect(await generator.start(table, recipe).outcome).toEqual(generate(table, recipe));
    expect(LocalWorker.all).toHaveLength(1);
    expect(JSON.stringify(LocalWorker.all[0].received).match(/mortise-table/g)).toHaveLength(1);
  });

  it('starts no worker for a signal that is already aborted', async () => {
    await expect(generator.start(table, recipe, { signal: AbortSignal.abort('no') }).outcome).rejects.toBe('no');
    expect(LocalWorker.all).toEqual([]);
  });

  it('keeps runs that overlap apart', async () => {
    const recipes = [1, 2, 3].map((seed) => ({ ...recipe, seed }));
    const outcomes = await Promise.all(recipes.map((each) => generator.start(table, each).outcome));
    expect(outcomes).toEqual(recipes.map((each) => generate(table, each)));
  });

  it('rejects a bad recipe with an InputError', async () => {
    await expect(generator.start(table, { size: [0, 1, 1] }).outcome).rejects.toBeInstanceOf(InputError);
  });

  it('keeps to a constraint that its worker was given, with the settings of each run', async () => {
    const firstCell = (_, tile: number) => (board) => {
      board.keep(
        0,
        board.tiles((each) => each === tile),
      );
      return {};
    };
    const own = new WorldGenerator(() => new LocalWorker(undefined, { constraints: { firstCell } }) as never);
    for (const tile of [0, 3]) {
      const outcome = await own.start(table, recipe, { constraints: { firstCell: tile } }).outcome;
      expect(outcome).toEqual(generate(table, recipe, { constraints: [firstCell(table, tile)] }));
      expect(outcome.world.palette[outcome.world.cells[0]].module).toBe(table.prototypes[tile].module);
    }
    await expect(own.start(table, recipe, { constraints: { firstcel: 0 } }).outcome).rejects.toThrow(/"firstCell"/);
    own.dispose();
  });

  it('gives up at its time limit', async () => {
    const outcome = await generator.start(table, ENDLESS, { timeLimit: 0.001 }).outcome;
    expect(outcome).toMatchObject({ status: 'gave-up', reason: expect.stringMatching(/time limit/) });
  });

  it('reports a crash, and runs again in a new worker', async () => {
    const run = generator.start(table, ENDLESS, { onProgress: () => LocalWorker.all[0].crash('out of memory') });
    await expect(run.outcome).rejects.toThrow("The solver's worker crashed: out of memory");
    expect(await generator.start(table, recipe).outcome).toEqual(generate(table, recipe));
  });

  it('ends a worker that does not answer an abort', async () => {
    await generator.start(table, recipe).outcome;
    LocalWorker.all[0].isDeaf = true;
    await expect(generator.start(table, recipe, { signal: AbortSignal.timeout(10) }).outcome).rejects.toThrow();
    expect(await generator.start(table, recipe).outcome).toEqual(generate(table, recipe));
    expect(LocalWorker.all.map((worker) => worker.isEnded)).toEqual([true, false]);
  });
});
