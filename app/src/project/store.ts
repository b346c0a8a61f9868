import { create } from 'zustand';
import type { Files, Kit } from '#baker';
import { dismissTopic, refuse, toast } from '../ui/index.ts';
import type { Loaded } from './baker.worker.ts';
import type { Home } from './home.ts';

/** A kit as it was on the other side of an edit. */
export interface Step {
  label: string;
  kit: Kit;
}

/** The kit that is open. */
export interface OpenKit extends Loaded {
  home: Home;
  /** A bundled kit's name, `draft:…` or `folder`: the `kit` parameter of the address. */
  id: string;
  name: string;
  files: Files;
  entry?: string;
  /** The kit that `table` was baked from. It lags `kit` for a moment after each edit. */
  baked: Kit;
  /** Why `kit` cannot be baked, if it cannot. */
  bakeError?: string;
  /** The kit that `models` was packed for. */
  packed: Kit;
  past: Step[];
  future: Step[];
}

interface Project extends OpenKit {
  /** Counts the kits that have been opened. While it is 0 there is no kit, and no view is mounted. */
  opening: number;
  /** Makes one undoable edit, which is then baked and saved. If `change` throws, that is shown and the answer is false. */
  edit(label: string, change: (kit: Kit) => Kit): boolean;
  undo(): void;
  redo(): void;
}

const topic = 'history';

export const useProject = create<Project>((set, get) => {
  const travel = (from: 'past' | 'future', to: 'past' | 'future', verb: string): void => {
    const project = get();
    const step = project[from].at(-1);
    if (!step) return;
    set({ kit: step.kit, [from]: project[from].slice(0, -1), [to]: [...project[to], { ...step, kit: project.kit }] });
    toast(`${verb}: ${step.label}`, { topic });
  };
  return {
    ...({} as OpenKit),
    opening: 0,
    edit(label, change) {
      const { kit, past } = get();
      try {
        const next = change(kit);
        if (JSON.stringify(next) === JSON.stringify(kit)) return true;
        // An offer to undo the edit before would now undo this one.
        dismissTopic(topic);
        set({ kit: next, past: [...past, { label, kit }], future: [] });
        return true;
      } catch (error) {
        refuse(error);
        return false;
      }
    },
    undo: () => travel('past', 'future', 'Undone'),
    redo: () => travel('future', 'past', 'Redone'),
  };
});

/** Tells of the edit just made, and offers to take it back. */
export const offerUndo = (message: string): void =>
  toast(message, { topic, action: { label: 'Undo', run: useProject.getState().undo } });
