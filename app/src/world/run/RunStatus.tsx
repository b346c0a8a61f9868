import type { ReactNode } from 'react';
import { useSettings } from '../settings/store.ts';
import { useRun } from './store.ts';

const LABELS = {
  running: 'Generating',
  paused: 'Paused',
  solved: 'Solved',
  cancelled: 'Cancelled',
  impossible: 'Impossible',
  'gave-up': 'Gave up',
  failed: 'Failed',
};

const formatTime = (milliseconds: number): string =>
  milliseconds < 1000 ? `${Math.max(1, Math.round(milliseconds))} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

/** How far the run has come, and how long the solver has worked. */
export function RunStatus(): ReactNode {
  const { board, ending, isPaused, fraction, milliseconds } = useRun();
  const status = ending?.status ?? (isPaused ? 'paused' : 'running');
  const [decided, total] = [board?.decided ?? 0, board?.values.length ?? 0].map((cells) => cells.toLocaleString('en'));
  const isInstant = useSettings((settings) => settings.mode === 'instant');
  const isEdited = useSettings((settings) => settings.world !== undefined);
  // An instant run leaves the last world on the board until it is done.
  const partial = isInstant ? `${Math.floor(fraction * 100)}%` : `${decided} of ${total} cells`;
  return (
    <div className="run-status" data-status={status}>
      <div className="row">
        <output className="grow">{isEdited ? 'Edited' : LABELS[status]}</output>
        <span className="muted">
          {status === 'solved' ? `${total} cells` : partial} · {formatTime(milliseconds)}
        </span>
      </div>
      <progress aria-label="Progress" value={fraction} />
    </div>
  );
}
