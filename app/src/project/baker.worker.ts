import { expose } from 'comlink';
import { bake, type Files, type OpenedKit, packModels, readPack, unzipKit } from '#baker';
import type { Table } from '#model';
import type { tasks } from './tasks.ts';

/** A kit, ready to be shown. */
export interface Loaded extends Pick<OpenedKit, 'kit' | 'warnings' | 'assumed' | 'missing'> {
  table: Table;
  /** Every piece, as one GLB. */
  models: Uint8Array;
  /** The files that were read. */
  used: string[];
}

type Tasks = typeof tasks;

/** A task whose code is fetched at its first use, and so stays out of the app's first load. */
const later = <Name extends keyof Tasks>(name: Name): Tasks[Name] =>
  (async (...args: unknown[]) =>
    Reflect.apply((await import('./tasks.ts')).tasks[name], undefined, args)) as Tasks[Name];

// The worker keeps nothing that it is not handed again, so a new one can take over after a crash.
const api = {
  bake,
  unzipKit,
  check: later('check'),
  checkStructure: later('checkStructure'),
  looksSymmetric: later('looksSymmetric'),
  picturesOf: later('picturesOf'),
  kindOfPicture: later('kindOfPicture'),
  learnSamples: later('learnSamples'),
  exportKit: later('exportKit'),
  exportPng: later('exportPng'),
  exportTiled: later('exportTiled'),
  exportWorld: later('exportWorld'),

  async load(paths: string[], read: Files['read'], entry?: string): Promise<Loaded> {
    const used = new Set<string>();
    const files: Files = {
      list: async () => paths,
      read(path) {
        used.add(path);
        return read(path);
      },
    };
    const { kit, models, warnings, assumed, missing } = await readPack(files, entry, { keepMissing: true });
    return { kit, table: bake(kit), models: await packModels(models), warnings, assumed, missing, used: [...used] };
  },
};

export type BakerApi = typeof api;

expose(api);
