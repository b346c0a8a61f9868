import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { PerspectiveCamera } from 'three';
import type { EndlessObject, WorldObject } from '#scene';
import { useRun } from '../run/store.ts';
import { useSettings } from '../settings/store.ts';
import { isSoftware, untilDrawn } from './graphics.ts';
import { CHEAPEST, Pace } from './pace.ts';
import { type Finish, Painter } from './painter.ts';
import { Shadows } from './shadows.ts';
import { useStage } from './store.ts';

/** How long the picture must rest before a draft is drawn over finely; longer, where drawing is slower. */
const REST_MILLISECONDS = 300;

interface DrawingProps {
  object: WorldObject | EndlessObject;
  /** Whether the kit's plain or sea lies round the world. */
  hasSurround?: boolean;
}

/** Takes over the canvas's drawing: as finely as the graphics allow while things move, and at its best once they rest. */
export function Drawing({ object, hasSurround = true }: DrawingProps): ReactNode {
  const { gl, scene, get, invalidate } = useThree();
  const quality = useSettings((settings) => settings.quality);
  const shadows = useMemo(() => new Shadows(gl, scene), [gl, scene]);
  const painter = useMemo(() => new Painter(gl), [gl]);
  // Another kit may be lighter, and is measured afresh.
  const pace = useMemo(() => new Pace(isSoftware(gl)), [gl, object]);
  const { current: work } = useRef({ inFlight: 0, latest: 0 });

  const isSmooth = (): boolean => quality !== 'low' && !pace.isStruggling;

  const paint = async (finish: Finish, camera = get().camera): Promise<void> => {
    shadows.prepare(finish !== CHEAPEST);
    const { calls, triangles } = painter.paint(scene, camera, finish, {
      cellSize: object.cellSize,
      surround: hasSurround ? object.table.surround : undefined,
    });
    useStage.setState({ drawCalls: calls, triangles });
    work.inFlight++;
    await untilDrawn(gl);
    work.inFlight--;
  };

  const drawThenRefine = async (): Promise<void> => {
    const frame = ++work.latest;
    const finish = { auto: pace.finish, high: 'fine' as const, low: CHEAPEST }[quality];
    const began = performance.now();
    await paint(finish);
    const milliseconds = performance.now() - began;
    pace.record(milliseconds);
    const isRunning = ({ ending, isPaused } = useRun.getState()): boolean => !ending && !isPaused;
    do await new Promise((resolve) => setTimeout(resolve, Math.max(REST_MILLISECONDS, milliseconds)));
    while (frame === work.latest && isRunning());
    if (frame === work.latest && quality === 'auto' && finish !== 'fine') await paint('fine');
    if (frame === work.latest) useStage.setState({ isStill: true });
  };

  useFrame(() => {
    useStage.setState({ isStill: false, isSmooth: isSmooth() });
    // Until a run has begun there is no grid to light or to look at.
    if (object.bounds.max.y === 0) return gl.clear();
    // Frames that queue up on slow graphics would all have to be sat through.
    if (!pace.isStruggling || work.inFlight === 0) return void drawThenRefine();
    work.latest++;
    invalidate();
  }, 1);

  const takePicture = useEffectEvent(() => {
    const centred = get().camera.clone() as PerspectiveCamera;
    centred.clearViewOffset();
    void paint('fine', centred);
    invalidate();
    return new Promise<Blob | null>((resolve) => gl.domElement.toBlob(resolve));
  });

  useEffect(() => {
    const spoil = (): void => {
      shadows.isStale = true;
      work.latest++;
      useStage.setState({ isStill: false });
      invalidate();
    };
    spoil();
    object.addEventListener('change', spoil);
    useStage.setState({ takePicture, isSmooth: isSmooth() });
    return () => {
      work.latest++;
      object.removeEventListener('change', spoil);
      useStage.setState({ takePicture: undefined, isStill: false });
    };
  }, [object, quality, shadows, work, invalidate]);
  useEffect(() => () => painter.dispose(), [painter]);
  return null;
}
