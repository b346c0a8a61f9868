import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Box3, type OrthographicCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { frame, SOUTH_EAST } from './figures.ts';
import { ABOVE, useIsFlat } from './flat.ts';

/** Lets the pointer turn and zoom the camera about a box, and frames that box whenever it changes. */
export function Orbit({ box: { min, max } }: { box: Box3 }): ReactNode {
  const { camera, gl, size, invalidate, set } = useThree();
  const isFlat = useIsFlat();
  const controls = useMemo(() => {
    camera.position.copy(isFlat ? ABOVE : SOUTH_EAST);
    return Object.assign(new OrbitControls(camera), {
      enablePan: false,
      enableRotate: !isFlat,
      minZoom: 0.4,
      maxZoom: 6,
    });
  }, [camera, isFlat]);
  useEffect(() => {
    const redraw = (): void => invalidate();
    // Whatever else is dragged on this canvas holds the camera still meanwhile.
    set({ controls });
    controls.connect(gl.domElement);
    controls.addEventListener('change', redraw);
    return () => {
      controls.removeEventListener('change', redraw);
      controls.dispose();
    };
  }, [controls, gl, invalidate, set]);
  const corners = JSON.stringify([...min, ...max]);
  useEffect(() => {
    const box = new Box3().setFromArray(JSON.parse(corners));
    frame(camera as OrthographicCamera, box, camera.position.clone().sub(controls.target), size.width / size.height);
    box.getCenter(controls.target);
    invalidate();
  }, [camera, controls, corners, size, invalidate]);
  return null;
}
