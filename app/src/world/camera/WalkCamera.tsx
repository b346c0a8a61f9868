import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { PerspectiveCamera, Vector3 } from 'three';
import type { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { WorldObject } from '#scene';
import { type Stroll, startStroll } from './stroll.ts';
import { useMotion } from './useMotion.ts';

/** Sees through the eyes of a walker, who lands near the point that the orbit camera was looking at. */
export function WalkCamera({ object }: { object: WorldObject }): ReactNode {
  const { get, invalidate } = useThree();
  const camera = useMemo(() => new PerspectiveCamera(), []);
  const stroll = useRef<Stroll>(undefined);
  useMotion(camera, (seconds, wishes) => stroll.current?.(seconds, wishes) ?? false);
  useEffect(() => {
    camera.far = 8 * object.bounds.getSize(new Vector3()).length();
    stroll.current = startStroll(object, (get().controls as OrbitControls).target, camera, camera.position);
    invalidate();
  }, [object, camera, get, invalidate]);
  return null;
}
