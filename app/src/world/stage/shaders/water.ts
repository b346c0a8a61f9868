import { NOISE } from './common.ts';

/**
 * Turns whatever lies at the water's height into water, be it the surround or a kit's own canal. The reflection is
 * found by following the mirrored ray through the picture already drawn, so it costs no second drawing of the world.
 */
export const WATER = /* glsl */ `
  uniform float waterHeight;
  uniform mat4 cameraToWorld;
  ${NOISE}

  vec2 uvOf(vec3 point) {
    vec4 clip = projection * vec4(point, 1.0);
    return 0.5 + 0.5 * clip.xy / clip.w;
  }

  // A depth is known only to within a pixel, which far away is more than a ripple's height.
  bool isWater(vec3 here) {
    float pixelHeight = -2.0 * here.z / (projection[1][1] * float(textureSize(depth, 0).y));
    return abs((cameraToWorld * vec4(here, 1.0)).y - waterHeight) < 0.008 * unit + 0.6 * pixelHeight;
  }

  // How far a point lies behind what the picture shows there. A ray that leaves the water cannot be behind water.
  float buried(vec3 point) {
    vec3 shown = pointAt(pixelAt(uvOf(point)));
    return isWater(shown) ? -unit : shown.z - point.z;
  }

  // What a ray meets, with how far that can be trusted in alpha.
  vec4 reflection(vec3 from, vec3 ray) {
    float near = 0.0, far = 0.1 * unit;
    for (int index = 0; index < 16 && buried(from + ray * far) < 0.0; index++) {
      near = far;
      far = 1.25 * far + 0.1 * unit;
    }
    if (buried(from + ray * far) < 0.0) return vec4(0.0);
    for (int index = 0; index < 4; index++) {
      float middle = 0.5 * (near + far);
      if (buried(from + ray * middle) < 0.0) near = middle;
      else far = middle;
    }
    vec3 met = from + ray * far;
    vec2 uv = uvOf(met), margin = smoothstep(0.0, 0.04, min(uv, 1.0 - uv));
    float trust = margin.x * margin.y * (1.0 - smoothstep(0.4, 1.5, buried(met) / unit)) * exp(-0.16 * far / unit);
    return vec4(textureLod(light, uv, 0.0).rgb, trust);
  }

  vec3 water(vec3 color, vec3 here, float shore) {
    vec2 at = (cameraToWorld * vec4(here, 1.0)).xz / unit;
    vec2 swell = mat2(0.81, 0.59, -0.59, 0.81) * at * vec2(0.55, 1.9);
    float nearness = 1.0 - smoothstep(40.0, 190.0, -here.z / unit);
    vec2 ripple = nearness * (vec2(noise(swell * 1.7), noise(swell * 1.7 + 19.3)) - 0.5);
    vec3 normal = normalize(vec3(0.07 * ripple.x, 1.0, 0.07 * ripple.y) * mat3(cameraToWorld));
    vec3 sight = normalize(here);

    float currents = noise(at * 0.07) + 0.5 * noise(swell * 0.2);
    color *= mix(vec3(0.8, 0.88, 0.97), vec3(1.1, 1.1, 1.03), currents / 1.5) * (1.0 + 0.06 * ripple.x);
    float crest = smoothstep(0.8, 0.84, noise(swell + 2.0 * ripple) * (0.62 + 0.3 * currents));
    color += 0.11 * crest * nearness + vec3(0.3, 0.55, 0.4) * min(shore, 0.25);

    vec4 mirrored = reflection(here, reflect(sight, normal));
    return mix(color, mirrored.rgb * vec3(0.6, 0.74, 0.78), 0.8 * mirrored.a);
  }`;
