import { useEffect, useState } from 'react';
import type { Table } from '#model';
import { useProject } from '../../project/store.ts';
import { paceOf } from '../settings/params.ts';
import { recipeOf, useSettings } from '../settings/store.ts';
import { Board } from './board.ts';
import { Player } from './player.ts';
import { useRun } from './store.ts';

/** The board that is on show if it is this kit's, so that the last world stays until the next arrives. */
function boardFor(table: Table, models: Uint8Array): Board {
  const { board } = useRun.getState();
  return board?.table === table && board.models === models ? board : new Board(table, models);
}

/** Runs the open kit under the settings, and afresh whenever either changes, or `attempt` does. An edited world needs no run. */
export function usePlayer(attempt: number): Player | undefined {
  const table = useProject((project) => project.table);
  const models = useProject((project) => project.models);
  const recipeText = useSettings((settings) => JSON.stringify(recipeOf(table, settings)));
  const mode = useSettings((settings) => settings.mode);
  const isEdited = useSettings((settings) => settings.world !== undefined);
  const timeLimit = useSettings((settings) => settings.timeLimit);
  const speed = useSettings(paceOf);
  const [player, setPlayer] = useState<Player>();

  useEffect(() => {
    const board = boardFor(table, models);
    if (isEdited) {
      setPlayer(undefined);
      return useRun.setState({ board, canStepBack: false });
    }
    const next = new Player(board, JSON.parse(recipeText), mode, { speed: paceOf(useSettings.getState()), timeLimit });
    setPlayer(next);
    return () => next.cancel();
  }, [table, models, recipeText, mode, timeLimit, isEdited, attempt]);
  useEffect(() => player?.setSpeed(speed), [player, speed]);
  return player;
}
