import { DataTexture, EquirectangularReflectionMapping, type MeshStandardMaterial, SRGBColorSpace } from 'three';
import { DAYLIGHT } from './daylight.ts';

const [WIDTH, HEIGHT] = [64, 32];
/** Low enough to read as paint. */
const PAINT_METALNESS = 0.3;

/** The dark ground, the haze and the sky, from the bottom row up. */
function surroundings(): DataTexture {
  const { crevice, haze, zenith } = DAYLIGHT;
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const height = (2 * Math.floor(pixel / WIDTH)) / (HEIGHT - 1) - 1;
    const color = haze.clone().lerp(height > 0 ? zenith : crevice, Math.abs(height) ** 0.3);
    pixels.set([...color.convertLinearToSRGB().multiplyScalar(255).toArray(), 255], 4 * pixel);
  }
  const look = { mapping: EquirectangularReflectionMapping, colorSpace: SRGBColorSpace, needsUpdate: true };
  return Object.assign(new DataTexture(pixels, WIDTH, HEIGHT), look);
}

const SURROUNDINGS = surroundings();

/** Gives a metal the sky to mirror, without which it would be black. */
export function lightMetal(material: MeshStandardMaterial): void {
  if (!(material.metalness > PAINT_METALNESS) || material.envMap) return;
  // A glTF material that says nothing is wholly metal and wholly rough. Packs are full of those, and mean paint.
  if (material.roughness === 1 && !material.roughnessMap) material.metalness = PAINT_METALNESS;
  else Object.assign(material, { envMap: SURROUNDINGS, needsUpdate: true });
}
