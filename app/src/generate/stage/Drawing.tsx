import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { WebGLRenderer } from 'three';
import type { WorldObject } from '#scene';
import { useRun } from '../run/store.ts';
import { useSettings } from '../settings/store.ts';
import { FINISHES, Pace } from './pace.ts';
import { type Finish, Painter } from './painter.ts';
import { Shadows } from './shadows.ts';
import { useStage } from './store.ts';

/** How long the picture must rest before a draft is drawn over finely. */
const REST_MILLISECONDS = 200;

function isSoftware(renderer: WebGLRenderer): boolean {
  const context = renderer.getContext();
  const info = context.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
}

/** Takes over the canvas's drawing: as finely as the graphics allow while things move, and at its best once they rest. */
export function Drawing({ object }: { object: WorldObject }): ReactNode {
  const { gl, scene, camera, invalidate } = useThree();
  const quality = useSettings((settings) => settings.quality);
  const shadows = useMemo(() => new Shadows(gl, scene), [gl, scene]);
  const painter = useMemo(() => new Painter(gl), [gl]);
  const pace = useMemo(() => new Pace(isSoftware(gl)), [gl, object]);
  const resting = useRef<number>(undefined);

  const paint = (finish: Finish, mayCastShadows = true): void => {
    shadows.prepare(mayCastShadows);
    const { calls, triangles } = painter.paint(scene, camera, finish, 0.7 * Math.min(...object.cellSize));
    useStage.setState({ drawCalls: calls, triangles });
  };

  const restSoon = (): void => {
    clearTimeout(resting.current);
    resting.current = setTimeout(() => {
      const { ending, isPaused } = useRun.getState();
      if (!ending && !isPaused) return restSoon();
      if (quality === 'auto' && pace.finish !== 'fine') paint('fine');
      useStage.setState({ isStill: true });
    }, REST_MILLISECONDS);
  };

  useFrame(() => {
    const began = performance.now();
    if (quality === 'auto') {
      paint(pace.finish, !pace.isStruggling);
      requestAnimationFrame(() => requestAnimationFrame(() => pace.record(performance.now() - began)));
    } else paint(quality === 'high' ? 'fine' : FINISHES[FINISHES.length - 1], quality === 'high');
    useStage.setState({ isStill: false, isSmooth: quality !== 'low' && !pace.isStruggling });
    restSoon();
  }, 1);

  const takePicture = useEffectEvent(() => {
    paint('fine');
    return new Promise<Blob | null>((resolve) => gl.domElement.toBlob(resolve));
  });

  useEffect(() => {
    const spoilShadows = (): void => {
      shadows.isStale = true;
      useStage.setState({ isStill: false });
      invalidate();
    };
    spoilShadows();
    object.addEventListener('change', spoilShadows);
    useStage.setState({ takePicture });
    return () => {
      clearTimeout(resting.current);
      object.removeEventListener('change', spoilShadows);
      useStage.setState({ takePicture: undefined, isStill: false });
    };
  }, [object, shadows, invalidate]);
  useEffect(() => invalidate(), [quality, invalidate]);
  useEffect(() => () => painter.dispose(), [painter]);
  return null;
}
