import { Color, Vector3 } from 'three';

/** A late afternoon: a low, warm sun, and a cool sky that fills its shadows. */
export const DAYLIGHT = {
  toSun: new Vector3(-0.5, 0.68, 0.54).normalize(),
  sun: new Color('#ffe4b5'),
  sunIntensity: 2.9,
  zenith: new Color('#6fb1e3'),
  haze: new Color('#eef3ea'),
  /** The light that surfaces get from above and from the ground. */
  fromSky: new Color('#c9dbff'),
  fromGround: new Color('#e8c6ab'),
  skyIntensity: 2.45,
  /** What the light in a crevice is multiplied by. */
  crevice: new Color('#6b6285'),
  plain: '#c4cfc6',
};
