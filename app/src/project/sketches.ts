import { createStore, getMany, set } from 'idb-keyval';
import type { StoreApi, UseBoundStore } from 'zustand';
import { dismissTopic, toast } from '../ui/index.ts';
import type { Undoable } from './history.ts';
import { createKitStore } from './kit-store.ts';
import { guardLeaving, storageFault } from './storage.ts';
import { useProject } from './store.ts';

const database = createStore('mortise-sketches', 'sketches');

/** By key, what is yet to be stored or could not be. */
const unstored = new Map<string, unknown>();

guardLeaving(() => unstored.size > 0);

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
      return (unstored.get(keys[0]) as Work) ?? (await getMany<Work>(keys, database)).find(Boolean);
    } catch {
      return undefined;
    }
  }

  private async keep(work: Work): Promise<void> {
    const [key] = this.keys;
    const topic = this.name;
    unstored.set(key, work);
    try {
      await set(key, work, database);
      if (unstored.get(key) === work) unstored.delete(key);
      dismissTopic(topic);
    } catch (error) {
      toast(`Could not save the ${topic} in this browser: ${storageFault(error)} It stays in this tab.`, {
        tone: 'error',
        topic,
      });
    }
  }
}
