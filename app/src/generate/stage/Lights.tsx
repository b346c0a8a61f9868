import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { type Box3, DataTexture, DirectionalLight, EquirectangularReflectionMapping, Sphere } from 'three';
import { DAYLIGHT } from './daylight.ts';

const SHADOW_TEXELS = 2048;
const [SKY_WIDTH, SKY_HEIGHT] = [64, 32];

/** Light from all round, as a map, so that a kit's metals have something to mirror. */
function skyLight(): DataTexture {
  const { fromGround, fromHorizon, fromSky } = DAYLIGHT;
  const texels = Array.from({ length: SKY_WIDTH * SKY_HEIGHT }, (_, texel) => {
    const height = (2 * Math.floor(texel / SKY_WIDTH)) / (SKY_HEIGHT - 1) - 1;
    const color = fromHorizon.clone().lerp(height > 0 ? fromSky : fromGround, Math.min(1, 3 * Math.abs(height)));
    return [...color.multiplyScalar(255), 255];
  });
  const texture = new DataTexture(new Uint8Array(texels.flat()), SKY_WIDTH, SKY_HEIGHT);
  return Object.assign(texture, { mapping: EquirectangularReflectionMapping, needsUpdate: true });
}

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
  const sky = useMemo(skyLight, []);
  const sun = useMemo(() => new DirectionalLight(DAYLIGHT.sun, DAYLIGHT.sunIntensity), []);
  useLayoutEffect(() => fitShadow(sun, bounds), [sun, bounds]);
  useEffect(() => () => sky.dispose(), [sky]);
  useEffect(() => () => sun.dispose(), [sun]);
  return (
    <>
      <primitive object={sun} castShadow />
      <primitive object={sky} attach="environment" />
    </>
  );
}
