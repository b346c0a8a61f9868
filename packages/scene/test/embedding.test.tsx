import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { advance, createRoot, extend } from '@react-three/fiber';
import { act, Component, type ReactNode, StrictMode, Suspense } from 'react';
import { Group, Scene, Triangle, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { generate } from '#solver3d';
import { bake, exportWorld, filesOf, packModels, readKit } from '../../baker/src/index.ts';
import { type EndlessObject, loadKit, NoWorldError, type WorldObject } from '../src/index.ts';
import { EndlessWorld, useKit, World } from '../src/react/index.ts';
import { LocalWorker, trianglesOf } from './builders.ts';

const townFile = (name: string) =>
  [name, readFileSync(new URL(`../../../assets/modules/town/kit/${name}`, import.meta.url))] as const;
const { kit, models } = await readKit(filesOf(new Map(['kit.json', 'town.glb'].map(townFile))));
const table = { ...bake(kit), models: 'town models.glb' };
const nothing = table.prototypes.map(() => []);

const SITE = 'http://127.0.0.1/game/';
const FILES = new Map<string, BodyInit>([
  ['table.json', JSON.stringify(table)],
  ['town%20models.glb', (await packModels(models)) as BodyInit],
  [
    'impossible.json',
    JSON.stringify({ ...table, rules: { ...table.rules, allowed: { east: nothing, top: nothing, south: nothing } } }),
  ],
  ['table.json.gz', gzipSync(JSON.stringify(table))],
  ['unpacked.json.gz', JSON.stringify(table)],
  ['cut-off.json.gz', gzipSync(JSON.stringify(table)).subarray(0, 999)],
  ['newer.json', JSON.stringify({ ...table, version: 2 })],
  ['cut-off.json', JSON.stringify(table).slice(0, 99)],
]);
const fetched: string[] = [];
vi.stubGlobal('fetch', async (url: URL) => {
  fetched.push(url.href);
  const body = FILES.get(url.href.replace(SITE, ''));
  return new Response(body, { status: body ? 200 : 404 });
});
vi.stubGlobal('Worker', LocalWorker);
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);

const recipe = { size: [8, 6, 8] as [number, number, number], seed: 4 };
const expectedWorld = (seed: number) => generate(table, { ...table.recipe, ...recipe, seed }).world;

afterEach(() => expect(LocalWorker.all.splice(0).filter((worker) => !worker.isEnded)).toEqual([]));

describe('loadKit', () => {
  it('gives an object that shows what the export holds', async () => {
    const town = await loadKit(`${SITE}table.json`);
    const object = await town.generate(recipe);
    town.dispose();
    expect(object.world).toEqual(expectedWorld(4));
    const glb = await exportWorld(table, object.world as never, models);
    const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(glb).buffer, '');
    // Moving, turning, reflecting or flipping any part changes this sum.
    const fingerprint = (triangles: Vector3[][]) =>
      triangles.reduce((sum, corners) => {
        const triangle = new Triangle(...corners);
        const { x, y, z } = triangle.getMidpoint(new Vector3());
        return (
          sum +
          triangle.getArea() *
            triangle.getNormal(new Vector3()).dot(new Vector3(Math.sin(x + y), Math.sin(y + z), Math.sin(z + x)))
        );
      }, 0);
    const [drawn, exported] = [object, scene].map(trianglesOf);
    expect(drawn).toHaveLength(exported.length);
    expect(fingerprint(drawn)).toBeCloseTo(fingerprint(exported), 1);
  });

  it.each(['table.json.gz', 'unpacked.json.gz'])(
    'reads %s, whether or not the server has unpacked it',
    async (name) => {
      expect((await loadKit(SITE + name)).table).toEqual(JSON.parse(JSON.stringify(table)));
    },
  );

  it.each([
    ['missing.json', 'no such file'],
    ['newer.json', 'version 2'],
    ['cut-off.json', 'not a baked table'],
    ['cut-off.json.gz', 'not a baked table'],
  ])('names the file and the fault of %s', async (name, fault) => {
    await expect(loadKit(SITE + name)).rejects.toThrow(new RegExp(`${name}.*${fault}`));
  });
});

class Boundary extends Component<{ children: ReactNode }> {
  override state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });
  override render = () => (this.state.error ? <group name="failed" userData={this.state} /> : this.props.children);
}

const game = (worlds: ReactNode) => (
  <StrictMode>
    <Boundary>
      <Suspense fallback={<group name="loading" />}>{worlds}</Suspense>
    </Boundary>
  </StrictMode>
);

/** React Three Fiber itself, with a renderer that draws nothing. */
async function create(element: ReactNode) {
  extend({ Group });
  const scene = new Scene();
  const gl = { render() {}, setSize() {}, setPixelRatio() {} };
  const size = { width: 1, height: 1, top: 0, left: 0 };
  const root = await createRoot({} as HTMLCanvasElement).configure({ gl, scene, size, dpr: 1, frameloop: 'never' });
  const update = (next: ReactNode) => act(async () => void root.render(next));
  await update(element);
  return { scene, update, unmount: () => act(async () => root.unmount()) };
}

async function until(isDone: () => unknown) {
  while (!isDone())
    await act(() => {
      advance(performance.now());
      return new Promise((resolve) => setTimeout(resolve, 10));
    });
}

describe('<World> under StrictMode and Suspense', () => {
  it('generates once for each recipe, and leaves nothing behind', async () => {
    const ready: WorldObject[] = [];
    const town = (seed: number) =>
      game(
        <World
          kit={`${SITE}table.json`}
          recipe={{ ...recipe, seed }}
          stream
          onReady={(object) => ready.push(object)}
        />,
      );
    const renderer = await create(town(4));
    await until(() => ready.length === 1);
    const [object] = ready;
    expect(renderer.scene.getObjectById(object.id)).toBe(object);
    expect(object.world).toEqual(expectedWorld(4));

    await renderer.update(town(4));
    await renderer.update(town(5));
    await until(() => ready.length > 1);
    expect(ready).toEqual([object, object]);
    expect(object.world).toEqual(expectedWorld(5));
    expect(object.children).not.toEqual([]);

    await renderer.unmount();
    expect(object.children).toEqual([]);
  });

  it('lets one world go on when another of the same kit is unmounted in mid-run', async () => {
    const [stays, goes] = [vi.fn(), vi.fn()];
    const first = <World key="stays" kit={`${SITE}table.json`} recipe={recipe} onReady={stays} />;
    const second = <World key="goes" kit={`${SITE}table.json`} recipe={{ size: [200, 6, 200] }} onReady={goes} />;
    const renderer = await create(game([first, second]));
    await renderer.update(game([first]));
    await until(() => stays.mock.lastCall);
    expect(stays.mock.lastCall?.[0].world).toEqual(expectedWorld(4));
    await renderer.unmount();
    expect(goes).not.toHaveBeenCalled();
  });

  it('fetches a kit once from `preload` on, and again after `clear`', async () => {
    const url = `${SITE}table.json.gz`;
    const fetchesAfterShowing = async () => {
      const onReady = vi.fn();
      const renderer = await create(game(<World kit={url} recipe={recipe} onReady={onReady} />));
      await until(() => onReady.mock.lastCall);
      await renderer.unmount();
      return fetched.filter((each) => each === url).length;
    };
    fetched.length = 0;
    useKit.preload(url);
    expect(fetched).toEqual([url]);
    expect([await fetchesAfterShowing(), await fetchesAfterShowing()]).toEqual([1, 1]);
    useKit.clear(url);
    expect(await fetchesAfterShowing()).toBe(2);
  });

  it('throws to an error boundary when there is no world', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const renderer = await create(game(<World kit={`${SITE}impossible.json`} recipe={recipe} />));
    const failure = () => renderer.scene.getObjectByName('failed')?.userData.error;
    await until(failure);
    expect(failure()).toBeInstanceOf(NoWorldError);
    await renderer.unmount();
  });
});

describe('<EndlessWorld> under StrictMode and Suspense', () => {
  const town = (recipe: object, onReady?: (object: EndlessObject) => void) =>
    game(
      <EndlessWorld
        kit={`${SITE}table.json`}
        recipe={recipe}
        radius={2}
        workers={1}
        position={[-120, 0, -120]}
        onReady={onReady}
      />,
    );

  it('streams round the camera once for each recipe, and leaves nothing behind', async () => {
    const ready: EndlessObject[] = [];
    const announce = (object: EndlessObject) => ready.push(object);
    const renderer = await create(town(recipe, announce));
    await until(() => ready.length === 1);
    expect(ready[0].cellAt(new Vector3(1, 1, 1))?.at).toEqual([24, 0, 24]);

    await renderer.update(town({ ...recipe }, announce));
    await renderer.update(town({ ...recipe, seed: 5 }, announce));
    await until(() => ready.length > 1);
    expect(ready.map(({ grids }) => grids.map(({ world }) => world?.seed))).toEqual([[], [5]]);

    await renderer.unmount();
    expect(ready.flatMap(({ children }) => children)).toEqual([]);
  });

  it('throws to an error boundary when the recipe needs sides', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const renderer = await create(town({ closedEdges: true }));
    const failure = () => renderer.scene.getObjectByName('failed')?.userData.error;
    await until(failure);
    expect(failure().message).toContain('cannot have closed edges');
    await renderer.unmount();
  });
});
