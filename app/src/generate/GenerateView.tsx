import './generate.css';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { useDirecting } from '../direct/entry.ts';
import { useProject } from '../project/store.ts';
import { isBitmapKit } from '../sample/drawing.ts';
import { Kbd, Toolbar } from '../ui/index.ts';
import { useRun } from '../world/run/store.ts';
import { useIsMap, useSettings } from '../world/settings/store.ts';
import { stopWalking, useStage } from '../world/stage/store.ts';
import { OverlayLegend } from './OverlayLegend.tsx';
import { RunBar } from './RunBar.tsx';
import { ViewBar } from './ViewBar.tsx';

// Fetched while the kit is, and not before the page can first be drawn.
const stage = import('../world/stage/Stage.tsx');
const Stage = lazy(async () => ({ default: (await stage).Stage }));
const FlatStage = lazy(async () => ({ default: (await import('../flat/FlatStage.tsx')).FlatStage }));
const EndlessView = lazy(async () => ({ default: (await import('../endless/EndlessView.tsx')).EndlessView }));
const SettingsPanel = lazy(async () => ({
  default: (await import('./SettingsPanel.tsx')).SettingsPanel,
}));
const Director = lazy(async () => ({ default: (await import('../direct/Director.tsx')).Director }));

const SamplePanel = lazy(() => import('../sample/SamplePanel.tsx'));

function Sample(): ReactNode {
  const kit = useProject((project) => project.kit);
  return isBitmapKit(kit) && <SamplePanel kit={kit} />;
}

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
      <span className="by-keys">
        <Kbd keys="W+A+S+D" /> walk <Kbd keys="Shift" /> run <Kbd keys="Space" /> jump <hr /> Click to look round <hr />
        <Kbd keys="Esc" /> leave
      </span>
      <span className="by-touch">
        Drag on the left to walk <hr /> Drag on the right to look round
      </span>
    </Toolbar>
  );
}

/** The world, filling the window, with its controls floating over it. */
export function GenerateView(): ReactNode {
  const board = useRun((run) => run.board);
  const isWalking = useStage((state) => state.isWalking);
  const { panel, showsSeeds } = useDirecting();
  const isEdited = useSettings((settings) => settings.world !== undefined);
  const isExplained = useRun(({ ending }) => ending !== undefined && 'reason' in ending);
  const isEndless = useSettings((settings) => settings.endless);
  const isMap = useIsMap();
  const Picture = isMap && board?.table.tileSize ? FlatStage : Stage;
  useEffect(() => stopWalking, [board, isEndless]);
  return (
    <div className="generate">
      <Suspense>{isEndless ? <EndlessView /> : board && <Picture board={board} />}</Suspense>
      <Suspense>{!isEndless && (panel || showsSeeds || isEdited || isExplained) && <Director />}</Suspense>
      <Suspense>
        <Sample />
      </Suspense>
      <ViewBar />
      {!isEndless && !isMap && <OverlayLegend />}
      <Suspense>{!isWalking && (isEndless || !panel) && <SettingsPanel />}</Suspense>
      {!isEndless && <RunBar isHidden={isWalking} />}
      {isWalking ? <WalkHint /> : <DrawingCost />}
    </div>
  );
}
