import { Color, Vector3 } from 'three';

/** A late afternoon: a low, warm sun, and a cool sky that fills its shadows. */
export const DAYLIGHT = {
  toSun: new Vector3(-0.52, 0.62, 0.59).normalize(),
  sun: new Color('#ffe6c2'),
  sunIntensity: 2.9,
  zenith: new Color('#6fb1e3'),
  haze: new Color('#f4e9d8'),
  /** The light that surfaces get from above, from the side and from the ground. */
  fromSky: new Color('#b9d2f5'),
  fromHorizon: new Color('#d9d3dc'),
  fromGround: new Color('#c9a688'),
  skyIntensity: 0.72,
  /** What the light in a crevice is multiplied by. */
  crevice: new Color('#6b6285'),
  plain: '#c4cfc6',
};
