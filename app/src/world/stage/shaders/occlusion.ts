import { DEPTH } from './common.ts';

/**
 * Ambient occlusion from the depth buffer alone: how much of what lies near a point rises above its surface.
 * Each pixel of a 4x4 tile looks in other directions, and the finishing pass averages the tile.
 * Red is the occlusion, and green the distance in cells.
 */
export const OCCLUSION_FRAGMENT = /* glsl */ `
  #define SAMPLES 10
  #define REACH_IN_CELLS 0.8
  varying vec2 vUv;
  ${DEPTH}

  // Towards whichever neighbour is on the same surface.
  vec3 slope(vec3 here, ivec2 pixel, ivec2 across) {
    vec3 before = here - pointAt(pixel - across), after = pointAt(pixel + across) - here;
    return abs(before.z) < abs(after.z) ? before : after;
  }

  void main() {
    ivec2 pixel = pixelAt(vUv);
    vec3 here = pointAt(pixel);
    vec3 normal = normalize(cross(slope(here, pixel, ivec2(1, 0)), slope(here, pixel, ivec2(0, 1))));
    float height = float(textureSize(depth, 0).y);
    float pixelsPerUnit = 0.5 * height * projection[1][1] / -here.z;
    float reach = min(REACH_IN_CELLS * unit, 0.14 * height / pixelsPerUnit);
    ivec2 tile = ivec2(gl_FragCoord.xy) & 3;
    float place = float(tile.x + 4 * tile.y), sum = 0.0;
    for (int index = 0; index < SAMPLES; index++) {
      float angle = 2.39996 * float(index) + 0.3927 * place;
      float along = (float(index) + fract(place * 0.4375 + 0.03)) / float(SAMPLES);
      vec2 offset = vec2(cos(angle), sin(angle)) * (2.0 + along * sqrt(along) * reach * pixelsPerUnit);
      vec3 toward = pointAt(clamp(pixel + ivec2(offset), ivec2(0), textureSize(depth, 0) - 1)) - here;
      float gap = length(toward) + 1e-5 * unit;
      float rise = (dot(toward, normal) + 0.0006 * here.z) / gap;
      sum += max(0.0, rise - 0.08) * (1.0 - smoothstep(reach, 2.5 * reach, gap));
    }
    gl_FragColor = vec4(isSky(pixel) ? 0.0 : sum / float(SAMPLES), -here.z / unit, 0.0, 1.0);
  }`;
