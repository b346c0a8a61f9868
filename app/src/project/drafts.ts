import { createStore, delMany, get, getMany, keys, set, type UseStore, update } from 'idb-keyval';
import { filesOf } from '#baker';
import { InputError } from '#model';
import { BUNDLED_KITS, bundledFiles } from './bundled.ts';
import { Conflict, type Home } from './home.ts';
import { withKitFile } from './load.ts';
import { newId } from './storage.ts';

/** A kit that is kept in this browser. Its models lie under another key, so that a save writes only this. */
export interface Draft {
  id: string;
  name: string;
  /** The bundled kit that it began as, or null. Older drafts lack this, and go by their name. */
  template?: string | null;
  text: string;
  revision: string;
  savedAt: number;
}

export const DRAFT_PREFIX = 'draft:';

const filesKey = (id: string): string => `files of ${id}`;

const database: UseStore = createStore('mortise', 'drafts');

/**
 * A home in this browser for these files; nothing is stored until the first save.
 * Until then it goes by `id`, which lets a bundled kit keep its name until it is edited.
 */
export function draftHome(id: string, name: string, contents: Map<string, Uint8Array>, template?: string): Home {
  let isStored = id.startsWith(DRAFT_PREFIX);
  let hasNewFiles = false;
  const key = isStored ? id : DRAFT_PREFIX + newId();
  return {
    id,
    key,
    name,
    template,
    sketchKeys: () => (template === undefined ? [key] : isStored ? [key, template] : [template]),
    place: 'in this browser',
    async read() {
      const draft = isStored ? await get<Draft>(key, database) : undefined;
      const files = filesOf(contents);
      return { files: draft ? await withKitFile(files, draft.text) : files, revision: draft?.revision ?? '' };
    },
    add(more) {
      contents = new Map([...contents, ...more]);
      hasNewFiles = true;
    },
    async write(text, revision) {
      const next: Draft = { id: key, name, template: template ?? null, text, revision: newId(), savedAt: Date.now() };
      // No draft under the key means that it is new, or that another tab has deleted it.
      if (hasNewFiles || !(await get(key, database))) await set(filesKey(key), contents, database);
      hasNewFiles = false;
      const replace = (draft?: Draft): Draft => {
        if (draft && draft.revision !== revision) throw new Conflict();
        return next;
      };
      await update(key, replace, database);
      isStored = true;
      this.id = key;
      return next.revision;
    },
  };
}

export async function storedHome(id: string): Promise<Home> {
  const [draft, contents] = await Promise.all([get<Draft>(id, database), get(filesKey(id), database)]);
  if (!draft) throw new InputError('This link names a kit that is not saved in this browser.');
  const { name, template = BUNDLED_KITS.find((kit) => kit === name) } = draft;
  return draftHome(id, name, contents, template ?? undefined);
}

/** A bundled kit becomes a draft with its first edit. */
export const bundledHome = async (name: string): Promise<Home> => draftHome(name, name, await bundledFiles(name), name);

/** The newest first. */
export async function listDrafts(): Promise<Draft[]> {
  const ids = (await keys<string>(database)).filter((key) => key.startsWith(DRAFT_PREFIX));
  return (await getMany<Draft>(ids, database)).flatMap((draft) => draft ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export const deleteDraft = (id: string): Promise<void> => delMany([id, filesKey(id)], database);
