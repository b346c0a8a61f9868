import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { type Box3, PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { WorldObject } from '#scene';
import { useStage } from '../stage/store.ts';
import { boxesOf, frame, type Shot } from './framing.ts';
import { useCamera } from './useCamera.ts';

/** In pixels: the picture's middle is moved left and up, away from the panel and the bar that float over it. */
const shiftFor = (width: number): number => (width > 900 ? 120 : 0);
const LIFT = 16;
const GLIDE_RATE = 7;
/** In cells: how far the camera stays above the floor at the least. */
const CLEARANCE = 0.1;

interface OrbitCameraProps {
  object: WorldObject;
  bounds: Box3;
  /** The height of the plain or sea, which the camera stays above. With none, it may go all round. */
  floor: number;
  /** Whether the world on show is finished. */
  isWhole: boolean;
  /** While it is not, the camera keeps its place. */
  enabled: boolean;
}

/** Circles the world. It frames each new grid, and then each finished world until the user takes over. */
export function OrbitCamera({ object, bounds, floor, isWhole, enabled }: OrbitCameraProps): ReactNode {
  const { gl, size, set, invalidate } = useThree();
  const controls = useMemo(() => new OrbitControls(new PerspectiveCamera(30)), []);
  const camera = controls.object;
  const goal = useRef<Shot>(undefined);
  const isSteered = useRef(false);
  useCamera(camera, enabled);

  const approach = ({ position, target }: Shot, part: number): void => {
    camera.position.lerp(position, part);
    controls.target.lerp(target, part);
    if (camera.position.distanceTo(position) < position.distanceTo(target) / 1000) goal.current = undefined;
    invalidate();
  };
  const aim = useEffectEvent((boxes: Box3[], atOnce = false) => {
    const { width } = size;
    isSteered.current = false;
    goal.current = frame(
      camera,
      boxes,
      { x: 0.92 - (2 * shiftFor(width)) / width, y: 0.84 },
      floor + CLEARANCE * object.cellSize.y,
    );
    approach(goal.current, Number(atOnce));
  });

  useLayoutEffect(() => aim([bounds], true), [bounds]);
  useEffect(() => {
    if (isWhole && !isSteered.current) aim(boxesOf(object, floor));
  }, [object, bounds, isWhole, size.width, size.height]);
  useEffect(() => {
    useStage.setState({ frameWorld: () => aim(boxesOf(object, floor)), sight: { camera, object } });
    return () => useStage.setState({ frameWorld: undefined, sight: undefined });
  }, [object, floor]);

  useEffect(() => {
    if (!enabled) return;
    const redraw = (): void => invalidate();
    const giveWay = (): void => {
      isSteered.current = true;
      goal.current = undefined;
    };
    controls.connect(gl.domElement);
    controls.addEventListener('change', redraw);
    controls.addEventListener('start', giveWay);
    set({ controls });
    return () => {
      controls.removeEventListener('change', redraw);
      controls.removeEventListener('start', giveWay);
      controls.disconnect();
    };
  }, [controls, enabled, gl, set, invalidate]);

  useFrame(({ size: { width, height } }, seconds) => {
    const { isSmooth } = useStage.getState();
    const farthest = 8 * bounds.getSize(new Vector3()).length();
    if (goal.current) approach(goal.current, isSmooth ? GLIDE_RATE * Math.min(seconds, 1 / 20) : 1);
    Object.assign(controls, {
      enableDamping: isSmooth,
      dampingFactor: 0.18,
      zoomToCursor: true,
      screenSpacePanning: floor === -Infinity,
      maxPolarAngle: floor > -Infinity ? Math.PI / 2 - 0.02 : Math.PI,
      minDistance: Math.min(...object.cellSize),
      maxDistance: farthest,
    });
    controls.update();
    camera.near = controls.getDistance() / 40;
    camera.far = controls.getDistance() + farthest;
    camera.setViewOffset(width, height, shiftFor(width), LIFT, width, height);
  });
  return null;
}
