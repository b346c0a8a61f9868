import type { Accessor, Texture } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import jpeg from 'jpeg-js';
import { byAxis, type Vec3 } from '#model';
import { readPng } from '../io/image/png.ts';
import type { Mesh, Patch } from './mesh.ts';

type Sampler = (u: number, v: number) => number[];

const WHITE = [1, 1, 1];
const GAMMA = 2.2;
/** Colours this far apart, of the 1.7 from black to white, are two paints and not shades of one. */
const OTHER_PAINT = 0.12;
const samplers = new WeakMap<Texture, Sampler>();

function decode(texture: Texture): { width: number; height: number; data: Uint8Array } {
  const bytes = texture.getImage() ?? new Uint8Array();
  if (texture.getMimeType() === 'image/jpeg') return jpeg.decode(bytes, { useTArray: true });
  const { width, height, pixels } = readPng(bytes, texture.getName());
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

function readTexture(texture: Texture): Sampler {
  const texel = (place: number, count: number): number =>
    Math.min(count - 1, Math.floor((place === 1 ? 1 : place - Math.floor(place)) * count));
  try {
    const { width, height, data } = decode(texture);
    return (u, v) =>
      byAxis((channel) => (data[(texel(v, height) * width + texel(u, width)) * 4 + channel] / 255) ** GAMMA);
  } catch {
    // A texture in another format, or a broken one, leaves the material's own colour to tell.
    return () => WHITE;
  }
}

function sample(texture: Texture, [u, v]: number[], transform?: Transform | null): number[] {
  const sampler = samplers.get(texture) ?? readTexture(texture);
  samplers.set(texture, sampler);
  if (!transform) return sampler(u, v);
  const [scale, offset, angle] = [transform.getScale(), transform.getOffset(), transform.getRotation()];
  const [x, y, cos, sin] = [u * scale[0], v * scale[1], Math.cos(angle), Math.sin(angle)];
  return sampler(cos * x + sin * y + offset[0], cos * y - sin * x + offset[1]);
}

const patchOf = ({ patches }: Mesh, triangle: number): Patch =>
  patches.findLast((patch) => patch.first <= triangle) ?? patches[0];

/** Whether a triangle's colour may vary across it. */
export function isTextured(mesh: Mesh, triangle: number): boolean {
  const { primitive } = patchOf(mesh, triangle);
  return Boolean(primitive.getMaterial()?.getBaseColorTexture() ?? primitive.getAttribute('COLOR_0'));
}

/** The colour, as sRGB from 0 to 1, at the point of a triangle that has these weights on its three corners. */
export function colourAt(mesh: Mesh, triangle: number, weights: Vec3): Vec3 {
  const { primitive, first, vertices } = patchOf(mesh, triangle);
  const blend = (attribute: Accessor): number[] => {
    const [a, b, c] = [0, 1, 2].map((corner) => attribute.getElement(vertices[(triangle - first) * 3 + corner], []));
    return a.map((_, at) => a[at] * weights[0] + b[at] * weights[1] + c[at] * weights[2]);
  };
  const material = primitive.getMaterial();
  const [texture, info] = [material?.getBaseColorTexture(), material?.getBaseColorTextureInfo()];
  const [uvs, colours] = [`TEXCOORD_${info?.getTexCoord()}`, 'COLOR_0'].map((name) => primitive.getAttribute(name));
  const layers = [
    material?.getBaseColorFactor() ?? WHITE,
    colours ? blend(colours) : WHITE,
    texture && uvs ? sample(texture, blend(uvs), info?.getExtension<Transform>('KHR_texture_transform')) : WHITE,
  ];
  return byAxis((channel) => layers.reduce((light, layer) => light * layer[channel], 1) ** (1 / GAMMA));
}

/** With a `scale` below 1, a smaller difference counts. */
export const isOtherPaint = (a: Vec3, b: Vec3, scale = 1): boolean =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 > (scale * OTHER_PAINT) ** 2;

/** The part of some colours, from 0 to 1, that isn't of their commonest paint. */
export function patternOf(colours: Vec3[]): number {
  const paints: { colour: Vec3; count: number }[] = [];
  for (const colour of colours) {
    const paint = paints.find((each) => !isOtherPaint(each.colour, colour));
    if (paint) paint.count++;
    else paints.push({ colour, count: 1 });
  }
  return 1 - Math.max(...paints.map(({ count }) => count)) / colours.length;
}
