import { create } from 'zustand';
import type { Vec3, World } from '#model';
import type { Board } from './board.ts';
import { type Moment, OUTSET } from './timeline.ts';

/** How a run ended. */
export type Ending =
  | { status: 'solved'; world: World }
  | { status: 'impossible' | 'gave-up' | 'failed'; reason: string; at?: Vec3 }
  | { status: 'cancelled' };

interface RunState extends Moment {
  board?: Board;
  isPaused: boolean;
  canStepBack: boolean;
  /** Undefined while the run goes on, and while its last step is taken back. */
  ending?: Ending;
}

export const useRun = create<RunState>(() => ({ ...OUTSET, isPaused: false, canStepBack: false }));
