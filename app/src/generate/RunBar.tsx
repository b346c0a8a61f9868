import { Dices, Pause, Play, RotateCcw, Square, StepBack, StepForward } from 'lucide-react';
import { type ReactNode, useReducer } from 'react';
import { Button, Failure, IconButton, Segmented, Toolbar, useShortcuts } from '../ui/index.ts';
import { useRun } from '../world/run/store.ts';
import { usePlayer } from '../world/run/usePlayer.ts';
import { changeSettings, rollSeed, useSettings } from '../world/settings/store.ts';
import { RunStatus } from './RunStatus.tsx';

const MODE_OPTIONS = [
  { value: 'instant', label: 'Instant', title: 'Show the world when it is done' },
  { value: 'async', label: 'Async', title: 'Stream cells as they are decided' },
  { value: 'step', label: 'Step', title: 'Decide one cell at a time' },
] as const;

/** Starts runs and steers them. While `isHidden`, the run goes on and its keys are left to others. */
export function RunBar({ isHidden }: { isHidden: boolean }): ReactNode {
  const [attempt, countAttempt] = useReducer((count: number) => count + 1, 0);
  const restart = (): void => {
    changeSettings('Run again', { world: undefined });
    countAttempt();
  };
  const player = usePlayer(attempt);
  const mode = useSettings((settings) => settings.mode);
  const isOver = useRun((run) => run.ending !== undefined);
  const isPaused = useRun((run) => run.isPaused);
  const canStepBack = useRun((run) => run.canStepBack);
  // A run that ended without a world is explained in `direct/explain`; this one broke off.
  const failure = useRun(({ ending }) => ending?.status === 'failed' && ending.reason);
  const canSteer = mode !== 'instant' && !isOver;

  const togglePause = (): void => (isPaused ? player?.resume() : player?.pause());
  const forward = (): void => player?.step('forward');
  const back = (): void => player?.step('back');
  const cancel = (): void => player?.cancel();
  const whileShown = (run: () => void, isAllowed = true): (() => void) | undefined =>
    !isHidden && isAllowed ? run : undefined;
  useShortcuts('Generating', [
    { keys: 'N', label: 'New world', run: whileShown(rollSeed) },
    { keys: 'R', label: 'Run again', run: whileShown(restart) },
    { keys: 'K', label: 'Pause or resume', run: whileShown(togglePause, canSteer) },
    { keys: 'Space', label: 'Decide one cell', run: whileShown(forward, mode === 'step' || canSteer) },
    { keys: 'Shift+Space', label: 'Take it back', run: whileShown(back, mode !== 'instant') },
    { keys: 'Escape', label: 'Cancel', run: whileShown(cancel, !isOver) },
  ]);

  if (isHidden) return null;
  return (
    <div className="run-bar stack">
      {failure && <Failure reason={failure} onRetry={restart} />}
      <Toolbar>
        <Button variant="primary" icon={Dices} title="Another seed (N)" onClick={rollSeed}>
          New world
        </Button>
        <hr />
        <Segmented
          label="Mode"
          options={MODE_OPTIONS}
          value={mode}
          onChange={(mode) => useSettings.setState({ mode })}
        />
        <hr />
        {mode === 'step' && (
          <>
            <IconButton icon={StepBack} label="Step back" keys="Shift+Space" disabled={!canStepBack} onClick={back} />
            <IconButton icon={StepForward} label="Step forward" keys="Space" disabled={isOver} onClick={forward} />
          </>
        )}
        {mode !== 'instant' && (
          <IconButton
            icon={isPaused ? Play : Pause}
            label={isPaused ? 'Resume' : 'Pause'}
            keys="K"
            disabled={isOver}
            onClick={togglePause}
          />
        )}
        {isOver ? (
          <IconButton icon={RotateCcw} label="Run again" keys="R" onClick={restart} />
        ) : (
          <IconButton icon={Square} label="Cancel" keys="Escape" onClick={cancel} />
        )}
        <RunStatus />
      </Toolbar>
    </div>
  );
}
