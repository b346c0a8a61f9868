import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { useProject } from './store.ts';

/** Edits that can be taken back and made again. */
export interface History {
  past: unknown[];
  future: unknown[];
  undo(): void;
  redo(): void;
}

const useClaim = create<{ history?: History }>(() => ({}));

/** What undo and redo mean now: the kit's edits, unless a view has claimed them. */
export function useHistory(): History {
  const project = useProject();
  return useClaim(({ history }) => history) ?? project;
}

/** Gives undo and redo to the edits of something other than the kit, while `isWanted`. */
export function useOwnHistory({ past, future, undo, redo }: History, isWanted = true): void {
  useLayoutEffect(() => {
    if (!isWanted) return;
    useClaim.setState({ history: { past, future, undo, redo } });
    return () => useClaim.setState({ history: undefined });
  }, [past, future, undo, redo, isWanted]);
}
