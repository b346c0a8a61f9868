import { Color as Rgb } from 'three';
import type { Color } from './shape.ts';

/** `part` of the way from one colour to another. */
export const blend = (from: Color, to: Color, part: number): Color =>
  `#${new Rgb(from).lerp(new Rgb(to), Math.min(1, Math.max(0, part))).getHexString()}`;

/** Lighter above 1, darker below. */
export const shade = (color: Color, factor: number): Color =>
  `#${new Rgb(color).multiplyScalar(factor).getHexString()}`;

/** The colours that the shared props are made of, and that keep the kits in one family. */
export const COLORS = {
  leaf: '#6fa548',
  darkLeaf: '#3f7d4c',
  bark: '#7a5639',
  wood: '#b5834f',
  darkWood: '#6e4a33',
  iron: '#3d444e',
  stone: '#bdb2a0',
  white: '#fbf3e2',
  glow: '#ffe08a',
};
