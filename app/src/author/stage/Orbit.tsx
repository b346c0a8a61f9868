import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Box3, type OrthographicCamera, Sphere, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Vec3 } from '#model';
import { frame } from './figures.ts';

/** The way to the camera at first: from the south-east, as in the thumbnails. */
const SOUTH_EAST = new Vector3(0.85, 0.78, 1);

/** Lets the pointer turn and zoom the camera about a box, and frames that box whenever it changes. */
export function Orbit({ min, max }: { min: Vec3; max: Vec3 }): ReactNode {
  const { camera, gl, size, invalidate } = useThree();
  const controls = useMemo(() => {
    camera.position.copy(SOUTH_EAST);
    return Object.assign(new OrbitControls(camera), { enablePan: false, minZoom: 0.4, maxZoom: 6 });
  }, [camera]);
  useEffect(() => {
    const redraw = (): void => invalidate();
    controls.connect(gl.domElement);
    controls.addEventListener('change', redraw);
    return () => {
      controls.removeEventListener('change', redraw);
      controls.dispose();
    };
  }, [controls, gl, invalidate]);
  const corners = JSON.stringify([min, max]);
  useEffect(() => {
    const box = new Box3().setFromArray(JSON.parse(corners).flat());
    const lens = camera as OrthographicCamera;
    frame(lens, box, camera.position.clone().sub(controls.target), size.width / size.height);
    // What stands outside the box is still drawn.
    const { radius } = box.getBoundingSphere(new Sphere());
    Object.assign(lens, { near: -8 * radius, far: 12 * radius }).updateProjectionMatrix();
    box.getCenter(controls.target);
    invalidate();
  }, [camera, controls, corners, size, invalidate]);
  return null;
}
