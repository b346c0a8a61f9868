import { useCallback, useEffect, useState } from 'react';
import { type Draft, listDrafts } from './drafts.ts';
import { useProject } from './store.ts';

/** The kits that are kept in this browser, newest first. They are listed again for each kit, and on `refresh`. */
export function useDrafts(): { drafts: Draft[]; refresh(): void } {
  const id = useProject((project) => project.id);
  const [drafts, setDrafts] = useState<Draft[]>([]);
  // Where storage is forbidden there are no drafts to list; the first save says so.
  const refresh = useCallback(() => void listDrafts().then(setDrafts, () => setDrafts([])), []);
  useEffect(refresh, [refresh, id]);
  return { drafts, refresh };
}
