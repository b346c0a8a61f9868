import type { Accessor, Texture } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { convertIndexedToRgb, decode } from 'fast-png';
import { byAxis, type Vec3 } from '#model';
import type { Mesh } from './mesh.ts';

type Sampler = (u: number, v: number) => number[];

const WHITE = [1, 1, 1];
const GAMMA = 2.2;
const samplers = new WeakMap<Texture, Sampler>();

/** Only PNG is decoded. Any other texture counts as white, so that its material's own colour still tells. */
function readTexture(texture: Texture): Sampler {
  const bytes = texture.getImage();
  if (!bytes || texture.getMimeType() !== 'image/png') return () => WHITE;
  const png = decode(bytes);
  const { width, height } = png;
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (width * height);
  if (channels < 1) return () => WHITE;
  const full = png.depth === 16 ? 65535 : 255;
  const texel = (place: number, count: number): number =>
    Math.min(count - 1, Math.floor((place === 1 ? 1 : place - Math.floor(place)) * count));
  return (u, v) => {
    const at = (texel(v, height) * width + texel(u, width)) * channels;
    return byAxis((channel) => (data[at + (channels < 3 ? 0 : channel)] / full) ** GAMMA);
  };
}

function sample(texture: Texture, [u, v]: number[], transform?: Transform | null): number[] {
  const sampler = samplers.get(texture) ?? readTexture(texture);
  samplers.set(texture, sampler);
  if (!transform) return sampler(u, v);
  const [scale, offset, angle] = [transform.getScale(), transform.getOffset(), transform.getRotation()];
  const [x, y, cos, sin] = [u * scale[0], v * scale[1], Math.cos(angle), Math.sin(angle)];
  return sampler(cos * x + sin * y + offset[0], cos * y - sin * x + offset[1]);
}

/** The colour, as sRGB from 0 to 1, at the point of a triangle that has these weights on its three corners. */
export function colourAt(mesh: Mesh, triangle: number, weights: Vec3): Vec3 {
  const { primitive, first, vertices } = mesh.patches.findLast((patch) => patch.first <= triangle) ?? mesh.patches[0];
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
