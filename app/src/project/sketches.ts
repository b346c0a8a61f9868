import { createStore, get, set } from 'idb-keyval';
import { dismissTopic, toast } from '../ui/index.ts';
import { BUNDLED_KITS } from './bundled.ts';
import { DRAFT_PREFIX } from './drafts.ts';
import { guardLeaving, storageFault } from './storage.ts';
import { useProject } from './store.ts';

const database = createStore('mortise-sketches', 'sketches');

/** By key, what is yet to be stored or could not be. */
const unstored = new Map<string, unknown>();

guardLeaving(() => unstored.size > 0);

/** Work on the open kit that is no part of it yet, kept in this browser. */
export class Sketch<Work> {
  /** `name` is for messages, and part of the key that the work is stored under. */
  constructor(private readonly name: string) {}

  /** Where storage is forbidden there is nothing to read; the first `keep` says so. */
  async read(): Promise<Work | undefined> {
    try {
      return (unstored.get(this.key) as Work) ?? (await get<Work>(this.key, database));
    } catch {
      return undefined;
    }
  }

  async keep(work: Work): Promise<void> {
    const { key, name: topic } = this;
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

  /** A bundled kit goes by its name, so that its sketches stay with it when it becomes a draft. */
  private get key(): string {
    const { id, name } = useProject.getState();
    return `${this.name} of ${id.startsWith(DRAFT_PREFIX) && !BUNDLED_KITS.includes(name) ? id : name}`;
  }
}
