import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { type Box3, PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { WorldObject } from '#scene';
import { useStage } from '../stage/store.ts';
import { frame } from './framing.ts';
import { useCamera } from './useCamera.ts';

interface OrbitCameraProps {
  object: WorldObject;
  bounds: Box3;
  /** While it is not, the camera keeps its place. */
  enabled: boolean;
}

/** The picture's middle is moved left and up, away from the panel and the bar that float over it. */
const shiftFor = (width: number): number => (width > 900 ? 70 : 0);
const LIFT = 0.045;

/** Circles the world, and frames it afresh when its size changes. */
export function OrbitCamera({ object, bounds, enabled }: OrbitCameraProps): ReactNode {
  const { gl, get, set, invalidate } = useThree();
  const controls = useMemo(() => new OrbitControls(new PerspectiveCamera(30)), []);
  const camera = controls.object;
  const isSmooth = useStage((stage) => stage.isSmooth);
  const diameter = bounds.getSize(new Vector3()).length();
  useCamera(camera, enabled);

  useLayoutEffect(() => {
    const frameWorld = (): void => {
      const { size } = get();
      controls.target.copy(frame(camera, bounds, 1 - (2 * shiftFor(size.width)) / size.width));
      invalidate();
    };
    frameWorld();
    useStage.setState({ frameWorld });
    return () => useStage.setState({ frameWorld: undefined });
  }, [controls, camera, bounds, get, invalidate]);

  useEffect(() => {
    if (!enabled) return;
    const redraw = (): void => invalidate();
    controls.connect(gl.domElement);
    controls.addEventListener('change', redraw);
    set({ controls });
    return () => {
      controls.removeEventListener('change', redraw);
      controls.disconnect();
    };
  }, [controls, enabled, gl, set, invalidate]);

  useFrame(({ size }) => {
    Object.assign(controls, {
      enableDamping: isSmooth,
      dampingFactor: 0.18,
      zoomToCursor: true,
      screenSpacePanning: false,
      maxPolarAngle: Math.PI / 2 - 0.02,
      minDistance: Math.min(...object.cellSize),
      maxDistance: 8 * diameter,
    });
    controls.update();
    const distance = controls.getDistance();
    camera.near = distance / 40;
    camera.far = distance + 8 * diameter;
    camera.setViewOffset(size.width, size.height, shiftFor(size.width), size.height * LIFT, size.width, size.height);
  });
  return null;
}
