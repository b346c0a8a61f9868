import './generate.css';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { useIsFlat } from '../flat/useIsFlat.ts';
import { Kbd, Toolbar } from '../ui/index.ts';
import { RunBar } from './run/RunBar.tsx';
import { useRun } from './run/store.ts';
import { useStage } from './stage/store.ts';
import { ViewBar } from './ViewBar.tsx';

// Fetched while the kit is, and not before the page can first be drawn.
const stage = import('./stage/Stage.tsx');
const Stage = lazy(async () => ({ default: (await stage).Stage }));
const FlatStage = lazy(async () => ({ default: (await import('../flat/FlatStage.tsx')).FlatStage }));
const SettingsPanel = lazy(async () => ({ default: (await import('./settings/SettingsPanel.tsx')).SettingsPanel }));

const stopWalking = (): void => useStage.setState({ isWalking: false });

function DrawingCost(): ReactNode {
  const { drawCalls, triangles } = useStage();
  if (drawCalls === 0) return null;
  return (
    <p className="drawing-cost">
      {drawCalls} draw calls · {triangles.toLocaleString('en', { notation: 'compact' })} triangles
    </p>
  );
}

function WalkHint(): ReactNode {
  return (
    <Toolbar className="run-bar walk-hint">
      <Kbd keys="W+A+S+D" /> walk <Kbd keys="Shift" /> run <Kbd keys="Space" /> jump <hr /> Click to look round <hr />
      <Kbd keys="Esc" /> leave
    </Toolbar>
  );
}

/** The world, filling the window, with its controls floating over it. */
export function GenerateView(): ReactNode {
  const board = useRun((run) => run.board);
  const isWalking = useStage((state) => state.isWalking);
  const Picture = useIsFlat() && board?.table.tileSize ? FlatStage : Stage;
  useEffect(() => stopWalking, [board]);
  return (
    <div className="generate">
      <Suspense>{board && <Picture board={board} />}</Suspense>
      <ViewBar />
      <Suspense>{!isWalking && <SettingsPanel />}</Suspense>
      <RunBar isHidden={isWalking} />
      {isWalking ? <WalkHint /> : <DrawingCost />}
    </div>
  );
}
