import { create } from 'zustand';
import type { World } from '#model';
import type { GenerateResult } from '#solver3d';
import type { Board } from './board.ts';
import { type Moment, OUTSET } from './timeline.ts';

/** How a run ended. */
export type Ending = GenerateResult | { status: 'failed'; reason: string } | { status: 'cancelled' };

interface RunState extends Moment {
  board?: Board;
  isPaused: boolean;
  canStepBack: boolean;
  /** Undefined while the run goes on, and while its last step is taken back. */
  ending?: Ending;
}

export const useRun = create<RunState>(() => ({ ...OUTSET, isPaused: false, canStepBack: false }));

/** The finished world on show, if there is one. */
export const useShownWorld = (): World | undefined =>
  useRun(({ ending }) => (ending?.status === 'solved' ? ending.world : undefined));
