import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef } from 'react';
import type { PerspectiveCamera } from 'three';
import type { WalkerInput } from '#scene';
import { useCamera } from './useCamera.ts';
import { WalkInput } from './walkInput.ts';

/** Looks through a camera that the keys and the pointer steer. `move` says whether it would go on with no key held. */
export function useMotion(camera: PerspectiveCamera, move: (seconds: number, wishes: WalkerInput) => boolean): void {
  const { gl, invalidate } = useThree();
  const input = useMemo(() => new WalkInput(camera), [camera]);
  const wasMoving = useRef(false);
  useCamera(camera);

  useEffect(() => {
    const listening = new AbortController();
    input.listen(gl.domElement, invalidate, listening.signal);
    return () => listening.abort();
  }, [input, gl, invalidate]);

  useFrame((_, sinceLastFrame) => {
    // After a rest, the last frame is long ago.
    const seconds = wasMoving.current ? sinceLastFrame : 1 / 60;
    input.turn(seconds);
    wasMoving.current = move(seconds, input.wishes) || !input.isIdle;
    if (wasMoving.current) invalidate();
  });
}
