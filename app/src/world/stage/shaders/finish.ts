import { DEPTH } from './common.ts';
import { WATER } from './water.ts';

/** Shades crevices and water, darkens the corners a little, and maps the light to the screen's range. */
export const FINISH_FRAGMENT = /* glsl */ `
  uniform sampler2D light;
  varying vec2 vUv;

  #ifdef FINE
    uniform sampler2D occlusion;
    uniform vec3 crevice;
    uniform vec2 haze; // The depths at which fog begins, and hides all.
    uniform bool hasWater;
    ${DEPTH}
    ${WATER}

    float averageOcclusion() {
      vec2 texel = 1.0 / vec2(textureSize(occlusion, 0));
      float away = texture2D(occlusion, vUv).g, sum = 0.0, weights = 0.0;
      for (int index = 0; index < 16; index++) {
        vec2 other = texture2D(occlusion, vUv + texel * vec2(index % 4 - 2, index / 4 - 2)).rg;
        float weight = max(0.001, 1.0 - abs(other.g - away) / (0.012 * away + 0.03));
        sum += weight * other.r;
        weights += weight;
      }
      return sum / weights;
    }
  #endif

  void main() {
    vec3 color = texture2D(light, vUv).rgb;
    #ifdef FINE
      vec3 here = pointAt(pixelAt(vUv));
      float occluded = averageOcclusion();
      if (hasWater && !isSky(pixelAt(vUv)) && isWater(here)) color = water(color, here, occluded);
      else color *= pow(crevice, vec3(min(0.8, 1.5 * occluded)));
      color = mix(color, texture2D(light, vUv).rgb, smoothstep(haze.x, haze.y, -here.z));
    #endif
    vec2 fromMiddle = vUv - 0.5;
    gl_FragColor = vec4(color * (1.0 - 0.12 * dot(fromMiddle, fromMiddle)), 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    // A grain of less than one level keeps the haze from banding.
    gl_FragColor.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5) / 255.0;
  }`;
