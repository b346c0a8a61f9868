import { useEffect } from 'react';
import { useProject } from '../../project/store.ts';
import { reportError } from '../../ui/index.ts';
import { useRun } from '../../world/run/store.ts';
import { useSettings } from '../../world/settings/store.ts';
import { drawWorld } from './draw.ts';
import { checkKit, followSettings, useEdited, warnIfKitChanged } from './edited.ts';

/** A world that cannot be shown gives way to a generated one. It stays under Worlds. */
function leave(error: unknown): void {
  useSettings.setState({ world: undefined });
  reportError(error);
}

/** Keeps the edited world that the settings name on the board. */
export function useEditedWorld(): void {
  const named = useSettings((settings) => settings.world);
  const table = useProject((project) => project.table);
  const board = useRun((run) => run.board);
  const world = useEdited(({ id, world }) => (id === named ? world : undefined));
  const isFetched = world !== undefined;

  useEffect(() => {
    if (named !== undefined && !isFetched) followSettings(named).catch(leave);
  }, [named, isFetched]);

  useEffect(() => world && warnIfKitChanged(world), [named, isFetched, table]);

  useEffect(() => {
    if (!world || board?.table !== table) return;
    const showing = new AbortController();
    const show = async (): Promise<void> => {
      checkKit(world);
      await drawWorld(world, board, showing.signal);
      showing.signal.throwIfAborted();
      useRun.setState({ ending: { status: 'solved', world }, fraction: 1, last: -1 });
    };
    show().catch((error) => showing.signal.aborted || leave(error));
    return () => showing.abort();
  }, [world, board, table]);
}
