import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { Box3 } from 'three';
import { usePieces, useWorldObject, WorldView } from '#react';
import type { Layout, WorldObject } from '#scene';
import { OrbitCamera } from '../camera/OrbitCamera.tsx';
import { Overlays } from '../overlays/Overlays.tsx';
import type { Board } from '../run/board.ts';
import { useRun } from '../run/store.ts';
import { useSettings } from '../settings/store.ts';
import { Drawing } from './Drawing.tsx';
import { surroundHeight } from './extent.ts';
import { type Ground, groundOf } from './ground.ts';
import { Lights } from './Lights.tsx';
import { Sky } from './Sky.tsx';
import { Surround } from './Surround.tsx';
import { useStage } from './store.ts';

const WalkCamera = lazy(async () => ({ default: (await import('../camera/WalkCamera.tsx')).WalkCamera }));

/** All that is in the picture: the board's world, its surroundings, the overlays and a camera. */
export function Diorama({ board }: { board: Board }): ReactNode {
  const { table } = board;
  const pieces = usePieces(board.models);
  const object = useWorldObject(table, pieces);
  const [bounds, setBounds] = useState(new Box3());
  const [followed, setFollowed] = useState<WorldObject>();
  const isSolved = useRun((run) => run.ending?.status === 'solved');
  const isWalking = useStage((stage) => stage.isWalking);
  const isSmooth = useStage((stage) => stage.isSmooth);
  const isWatched = useSettings(({ mode, world }) => mode !== 'instant' || world !== undefined);
  const layers = useSettings((settings) => settings.layers ?? Infinity);
  const [ground, setGround] = useState<Ground>('level');
  const height = useMemo(() => surroundHeight(table, pieces), [table, pieces]);
  const isWhole = isSolved && followed === object;

  // Waiting for this lets the very first world pop in too.
  const isReady = isSmooth !== undefined;
  useEffect(() => {
    if (!isReady) return;
    const begin = (layout: Layout): void => {
      object.begin(layout);
      setGround(groundOf(object.table, layout));
      setBounds((before) => (before.equals(object.bounds) ? before : object.bounds));
    };
    return board.follow({ begin, apply: (changes) => object.apply(changes) }, () => setFollowed(object));
  }, [board, object, isReady]);
  useEffect(() => {
    object.visibleLayers = layers;
  }, [object, layers]);

  return (
    <>
      <Sky isAllRound={ground !== 'level'} />
      <WorldView object={object} popIn={isSmooth && isWatched} />
      <Drawing object={object} hasSurround={ground === 'level'} />
      {bounds.max.x > bounds.min.x && (
        <>
          <Lights bounds={bounds} />
          {ground === 'level' && <Surround bounds={bounds} height={height} color={table.surround?.color} />}
          <Overlays board={board} object={object} bounds={bounds} isWhole={isWhole} />
          <OrbitCamera
            object={object}
            bounds={bounds}
            floor={ground === 'level' ? height : -Infinity}
            isWhole={isWhole}
            enabled={!isWalking}
          />
          <Suspense>{isWalking && <WalkCamera object={object} />}</Suspense>
        </>
      )}
    </>
  );
}
