import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { type Box3, DirectionalLight, Sphere } from 'three';
import { DAYLIGHT } from './daylight.ts';

const SHADOW_TEXELS = 2048;

/** Aims the sun so that its shadow map just covers the world. */
function fitShadow(sun: DirectionalLight, bounds: Box3): void {
  const { center, radius } = bounds.getBoundingSphere(new Sphere());
  sun.target.position.copy(center);
  sun.target.updateMatrixWorld();
  sun.position.copy(center).addScaledVector(DAYLIGHT.toSun, 2 * radius);
  const { shadow } = sun;
  Object.assign(shadow.camera, {
    left: -radius,
    right: radius,
    top: radius,
    bottom: -radius,
    near: 0,
    far: 6 * radius,
  });
  shadow.camera.updateProjectionMatrix();
  shadow.mapSize.setScalar(SHADOW_TEXELS);
  const texel = (2 * radius) / SHADOW_TEXELS;
  shadow.radius = 2;
  shadow.bias = -texel / shadow.camera.far;
}

export function Lights({ bounds }: { bounds: Box3 }): ReactNode {
  const sun = useMemo(() => new DirectionalLight(DAYLIGHT.sun, DAYLIGHT.sunIntensity), []);
  useLayoutEffect(() => fitShadow(sun, bounds), [sun, bounds]);
  useEffect(() => () => sun.dispose(), [sun]);
  return (
    <>
      <primitive object={sun} castShadow />
      <hemisphereLight args={[DAYLIGHT.fromSky, DAYLIGHT.fromGround, DAYLIGHT.skyIntensity]} />
    </>
  );
}
