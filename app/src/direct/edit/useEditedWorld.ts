import { useEffect } from 'react';
import { streamWorld } from '#scene';
import { useOwnHistory } from '../../project/history.ts';
import { useProject } from '../../project/store.ts';
import { reportError } from '../../ui/index.ts';
import { useRun } from '../../world/run/store.ts';
import { useSettings } from '../../world/settings/store.ts';
import { useDirecting } from '../entry.ts';
import { redo, undo } from './actions.ts';
import { reopen, useEdited } from './edited.ts';

const NO_STEPS = { past: [], future: [] };

/** Keeps the edited world that the settings name on the board, and its history under undo and redo. */
export function useEditedWorld(): void {
  const wanted = useSettings((settings) => settings.world);
  const table = useProject((project) => project.table);
  const board = useRun((run) => run.board);
  const { id, world, past, future } = useEdited();
  const isEditing = useDirecting(({ panel }) => panel === 'edit');
  const isShown = wanted !== undefined && wanted === id;

  // After a reload the world is fetched, and after a change to the kit it is checked again.
  useEffect(() => {
    const named = useSettings.getState().world;
    if (named === undefined) return;
    reopen(named).catch((error) => {
      useSettings.setState({ world: undefined });
      reportError(error);
    });
  }, [table]);

  useEffect(() => {
    if (!isShown || !world || board?.table !== table) return;
    const showing = new AbortController();
    streamWorld(world, board, showing.signal).then(
      () => showing.signal.aborted || useRun.setState({ ending: { status: 'solved', world }, fraction: 1, last: -1 }),
      (error) => showing.signal.aborted || reportError(error),
    );
    return () => showing.abort();
  }, [isShown, world, board, table]);

  useOwnHistory({ ...(isShown ? { past, future } : NO_STEPS), undo, redo }, isShown || isEditing);
}
