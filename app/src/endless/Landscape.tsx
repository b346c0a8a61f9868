import { type ReactNode, useEffect, useMemo } from 'react';
import { useEndless, usePieces, WorldView } from '#react';
import { useProject } from '../project/store.ts';
import { useRun } from '../world/run/store.ts';
import { useRecipe, useSettings } from '../world/settings/store.ts';
import { Drawing } from '../world/stage/Drawing.tsx';
import { surroundHeight } from '../world/stage/extent.ts';
import { useStage } from '../world/stage/store.ts';
import { Outdoors } from './Outdoors.tsx';
import { sideless } from './sideless.ts';
import { useJourney } from './store.ts';
import { TravelCamera } from './TravelCamera.tsx';

/** In cells: how far one can see, with graphics that keep up and with those that do not. */
const [FAR_SIGHT, NEAR_SIGHT] = [56, 34];
/** Haze goes by depth, and the sides of the picture are farther off than its middle. */
const RADIUS_PER_SIGHT = 1.25;

/** All that is in the picture of an endless world. */
export function Landscape(): ReactNode {
  const table = useProject((project) => project.table);
  const pieces = usePieces(useProject((project) => project.models));
  const quality = useSettings((settings) => settings.quality);
  const seesFar = useStage((stage) => stage.isSmooth) || quality === 'high';
  const cells = seesFar ? FAR_SIGHT : NEAR_SIGHT;
  const { object, isReady, error, isStreaming } = useEndless(table, pieces, sideless(table, useRecipe()), {
    radius: RADIUS_PER_SIGHT * cells,
  });
  const { cellSize } = object;
  const sight = cells * Math.min(cellSize.x, cellSize.z);
  const floor = useMemo(() => surroundHeight(table, pieces), [table, pieces]);

  useEffect(() => {
    useJourney.setState({ status: error ? 'failed' : isStreaming ? 'running' : 'solved', reason: error?.message });
    // There is no whole world to export; and the picture is refined only once nothing runs.
    useRun.setState({ ending: isStreaming ? undefined : { status: 'cancelled' }, isPaused: false });
  }, [error, isStreaming]);

  return (
    <>
      <TravelCamera object={object} sight={sight} isReady={isReady} />
      <Outdoors object={object} sight={sight} floor={floor} />
      <WorldView object={object} />
      <Drawing object={object} />
    </>
  );
}
