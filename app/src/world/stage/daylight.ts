import { Color, Vector3 } from 'three';

/** A late afternoon: a low, warm sun, and a cool sky that fills its shadows. */
export const DAYLIGHT = {
  toSun: new Vector3(-0.42, 0.66, 0.62).normalize(),
  sun: new Color('#ffe6bb'),
  sunIntensity: 3.2,
  zenith: new Color('#6fb1e3'),
  haze: new Color('#eef3ea'),
  /** The light that surfaces get from above and from the ground. */
  fromSky: new Color('#cbdcfb'),
  fromGround: new Color('#e8c6ab'),
  skyIntensity: 2.4,
  /** What the light in a crevice is multiplied by. */
  crevice: new Color('#6b6285'),
  plain: '#7f9ea3',
};
