import { Conflict, type Home } from './home.ts';
import { request, requestBytes } from './request.ts';

/** What `mortise studio` says of its folder. */
interface Listing {
  /** Tells two folders of one name apart. */
  id: string;
  name: string;
  entry?: string;
  kitFile: string;
  revision: string;
  /** For each file, a stamp that changes when it does. */
  stamps: [path: string, stamp: string][];
}

export const FOLDER_ID = 'folder';

/** Whether `mortise studio` serves this page with a folder to edit. */
export const hasFolder = document.documentElement.hasAttribute('data-folder');

const POLL_MS = 1000;
/** A change counts once it has stood this long, since an exporter writes a model bit by bit. */
const SETTLE_MS = 200;
const PRECONDITION_FAILED = 412;

const fetchListing = async (): Promise<Listing> => (await request('api/folder')).json();

/** The folder that `mortise studio` edits in place. */
export async function folderHome(): Promise<Home> {
  let known = await fetchListing();
  return {
    id: FOLDER_ID,
    key: FOLDER_ID,
    name: known.name,
    sketchKeys: () => [`${FOLDER_ID}:${known.id}`, known.name],
    entry: known.entry,
    kitFile: known.kitFile,
    place: 'to disk',
    async read() {
      known = await fetchListing();
      const paths = known.stamps.map(([path]) => path);
      const read = (path: string): Promise<Uint8Array> => requestBytes(`api/file?${new URLSearchParams({ path })}`);
      return { files: { list: async () => paths, read }, revision: known.revision };
    },
    async write(text, revision) {
      const response = await request('api/kit', { method: 'PUT', headers: { 'If-Match': revision }, body: text }).catch(
        (error: Error) => {
          if (error.cause === PRECONDITION_FAILED) throw new Conflict();
          throw error instanceof TypeError ? new Error('mortise studio does not answer.') : error;
        },
      );
      const written: { kitFile: string; revision: string } = await response.json();
      const others = known.stamps.filter(([path]) => path !== written.kitFile);
      known = { ...known, revision: written.revision, stamps: [...others, [written.kitFile, written.revision]] };
      return written.revision;
    },
    watch({ changed, answered }) {
      const stop = new AbortController();
      const print = ({ stamps }: Listing): string => stamps.map(String).sort().join('\n');
      const poll = async (previous?: string): Promise<void> => {
        const seen = await fetchListing().then(print, () => undefined);
        if (stop.signal.aborted) return;
        answered(seen !== undefined);
        const differs = seen !== undefined && seen !== print(known);
        if (differs && seen === previous) changed();
        setTimeout(poll, differs && seen !== previous ? SETTLE_MS : POLL_MS, seen);
      };
      setTimeout(poll, POLL_MS);
      return () => stop.abort();
    },
  };
}
