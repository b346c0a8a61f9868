import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Walker, type WorldObject } from '#scene';
import { toast } from '../../ui/index.ts';
import { useStage } from '../stage/store.ts';
import { useCamera } from './useCamera.ts';
import { WalkInput } from './walkInput.ts';

const RADIANS_PER_PIXEL = 0.0025;
const RADIANS_PER_SECOND = 2;
const FIRST_PITCH = 0.12;

/** Sees through the eyes of a walker, who lands near the point that the orbit camera was looking at. */
export function WalkCamera({ object }: { object: WorldObject }): ReactNode {
  const { gl, get, invalidate } = useThree();
  const walker = useMemo(() => new Walker(object), [object]);
  const input = useMemo(() => new WalkInput(), []);
  const camera = useMemo(() => new PerspectiveCamera(65), []);
  const wasMoving = useRef(false);
  useCamera(camera);

  useEffect(() => {
    const { bounds, cellSize } = object;
    if (!walker.land((get().controls as OrbitControls).target.clone().setY(bounds.min.y))) {
      toast('There is nowhere to stand in this world.', { tone: 'warning' });
      return useStage.setState({ isWalking: false });
    }
    camera.near = Math.min(...cellSize) / 40;
    camera.far = 8 * bounds.getSize(new Vector3()).length();
    camera.updateProjectionMatrix();
    camera.position.copy(walker.eyes);
    camera.rotation.set(FIRST_PITCH, walker.heading, 0, 'YXZ');
    const look = (x: number, y: number): void => {
      walker.heading -= x * RADIANS_PER_PIXEL;
      camera.rotation.x = MathUtils.clamp(camera.rotation.x - y * RADIANS_PER_PIXEL, -1.5, 1.5);
    };
    const listening = new AbortController();
    input.listen(gl.domElement, look, invalidate, listening.signal);
    invalidate();
    return () => listening.abort();
  }, [object, walker, input, camera, gl, get, invalidate]);

  useFrame((_, sinceLastFrame) => {
    // After a rest, the last frame is long ago.
    const seconds = wasMoving.current ? sinceLastFrame : 1 / 60;
    walker.heading += input.turning * RADIANS_PER_SECOND * seconds;
    walker.move(seconds, input.wishes);
    const { eyes } = walker;
    // The eyes lag the feet a little, which smooths out stairs.
    camera.position.set(eyes.x, MathUtils.damp(camera.position.y, eyes.y, 18, seconds), eyes.z);
    camera.rotation.y = walker.heading;
    wasMoving.current = !input.isIdle || !walker.isGrounded || camera.position.distanceTo(eyes) > camera.near / 20;
    if (wasMoving.current) invalidate();
  });
  return null;
}
