import type { ReactNode } from 'react';
import { counted } from '../ui/index.ts';
import { useRun } from '../world/run/store.ts';
import { useSettings } from '../world/settings/store.ts';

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
  const decided = (board?.decided ?? 0).toLocaleString('en');
  const total = counted(board?.values.length ?? 0, 'cell');
  const isInstant = useSettings((settings) => settings.mode === 'instant');
  const isEdited = useSettings((settings) => settings.world !== undefined);
  // An instant run leaves the last world on the board until it is done.
  const partial = isInstant ? `${Math.floor(fraction * 100)}%` : `${decided} of ${total}`;
  return (
    <div className="run-status" data-status={status}>
      <div className="row">
        <output className="grow">{isEdited ? 'Edited' : LABELS[status]}</output>
        <span className="muted">
          {status === 'solved' ? total : partial} · {formatTime(milliseconds)}
        </span>
      </div>
      <progress aria-label="Progress" value={fraction} />
    </div>
  );
}
