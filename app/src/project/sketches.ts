import { createStore, getMany, set } from 'idb-keyval';
import type { StoreApi, UseBoundStore } from 'zustand';
import { dismissTopic, toast } from '../ui/index.ts';
import { coalesce } from './coalesce.ts';
import type { Undoable } from './history.ts';
import { createKitStore } from './kit-store.ts';
import { guardLeaving, storageFault } from './storage.ts';
import { useProject } from './store.ts';

const database = createStore('mortise-sketches', 'sketches');

/** By key, what is yet to be stored or could not be. */
const unstored = new Map<string, { name: string; work: unknown }>();

/** Tells other tabs of what was stored, so that they build on it and do not overwrite it. */
const tabs = new BroadcastChannel('mortise-sketches');

guardLeaving(() => unstored.size > 0);

/** Stores all that waits, and says what cannot be. */
export const storeSketches = coalesce(async () => {
  for (const [key, waiting] of [...unstored]) {
    const { name: topic, work } = waiting;
    try {
      await set(key, work, database);
      tabs.postMessage({ key, work });
      if (unstored.get(key) === waiting) unstored.delete(key);
      dismissTopic(topic);
    } catch (error) {
      const message = `Could not save the ${topic} in this browser: ${storageFault(error)} It stays in this tab.`;
      toast(message, { tone: 'error', topic });
    }
  }
});

/** Work on the open kit that is no part of it yet, such as an example to learn from. It is kept in this browser. */
export class Sketch<Work> implements Undoable<Work> {
  /** `work` is undefined until what was kept for the open kit has been looked for. */
  readonly use: UseBoundStore<StoreApi<{ work?: Work }>>;

  /** `name` is for messages, and part of the key that the work is stored under. */
  constructor(
    private readonly name: string,
    readonly view: string,
    private readonly blank: Work,
  ) {
    this.use = createKitStore((set) => {
      this.read().then((work) => set((state) => ({ work: state.work ?? work ?? blank })));
      return {};
    });
    tabs.addEventListener('message', ({ data: { key, work } }) => key === this.keys[0] && this.use.setState({ work }));
  }

  get(): Work {
    return this.use.getState().work ?? this.blank;
  }

  set(work: Work): void {
    this.use.setState({ work });
    this.keep(work);
  }

  /** Where the work is stored, and then where to look while nothing is stored there. */
  private get keys(): string[] {
    return useProject
      .getState()
      .home.sketchKeys()
      .map((key) => `${this.name} of ${key}`);
  }

  /** Where storage is forbidden there is nothing to read; the first `keep` says so. */
  private async read(): Promise<Work | undefined> {
    const { keys } = this;
    try {
      return (unstored.get(keys[0])?.work as Work) ?? (await getMany<Work>(keys, database)).find(Boolean);
    } catch {
      return undefined;
    }
  }

  private keep(work: Work): void {
    unstored.set(this.keys[0], { name: this.name, work });
    storeSketches();
  }
}
