import { useThree } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import type { PerspectiveCamera } from 'three';

/** Makes a camera the one that the canvas is seen through. */
export function useCamera(camera: PerspectiveCamera, isActive = true): void {
  const set = useThree((state) => state.set);
  const aspect = useThree(({ size }) => size.width / size.height);
  useLayoutEffect(() => {
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
    if (isActive) set({ camera });
  }, [camera, aspect, isActive, set]);
}
