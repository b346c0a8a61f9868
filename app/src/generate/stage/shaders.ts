/** Covers the screen, for the two passes below. */
export const SCREEN_VERTEX = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

/**
 * Ambient occlusion from the depth buffer alone: how much of what lies near a point rises above its surface.
 * Each pixel of a 4x4 tile looks in other directions, and the finishing pass averages the tile.
 * Red is the occlusion, and green the distance in radii.
 */
export const OCCLUSION_FRAGMENT = /* glsl */ `
  #define SAMPLES 10
  uniform highp sampler2D depth;
  uniform mat4 projection;
  uniform float radius;
  varying vec2 vUv;

  vec3 pointAt(ivec2 pixel) {
    ivec2 size = textureSize(depth, 0);
    float stored = texelFetch(depth, clamp(pixel, ivec2(0), size - 1), 0).r;
    float away = projection[3][2] / (2.0 * stored - 1.0 + projection[2][2]);
    vec2 onScreen = 2.0 * (vec2(pixel) + 0.5) / vec2(size) - 1.0;
    return vec3((onScreen + projection[2].xy) / vec2(projection[0][0], projection[1][1]), -1.0) * away;
  }

  // Of the two neighbours, the one on the same surface.
  vec3 slope(vec3 here, ivec2 pixel, ivec2 across) {
    vec3 before = here - pointAt(pixel - across), after = pointAt(pixel + across) - here;
    return abs(before.z) < abs(after.z) ? before : after;
  }

  void main() {
    vec2 size = vec2(textureSize(depth, 0));
    ivec2 pixel = ivec2(vUv * size);
    vec3 here = pointAt(pixel);
    vec3 normal = normalize(cross(slope(here, pixel, ivec2(1, 0)), slope(here, pixel, ivec2(0, 1))));
    float pixelsPerUnit = 0.5 * size.y * projection[1][1] / -here.z;
    float reach = min(radius, 0.14 * size.y / pixelsPerUnit);
    ivec2 tile = ivec2(gl_FragCoord.xy) & 3;
    float place = float(tile.x + 4 * tile.y);
    float sum = 0.0;
    for (int index = 0; index < SAMPLES; index++) {
      float angle = 2.39996 * float(index) + 0.3927 * place;
      float along = (float(index) + fract(place * 0.4375 + 0.03)) / float(SAMPLES);
      vec2 offset = vec2(cos(angle), sin(angle)) * (2.0 + along * sqrt(along) * reach * pixelsPerUnit);
      vec3 toward = pointAt(pixel + ivec2(offset)) - here;
      float gap = length(toward);
      float rise = (dot(toward, normal) + 0.0006 * here.z) / gap;
      sum += max(0.0, rise - 0.08) * (1.0 - smoothstep(reach, 2.5 * reach, gap));
    }
    bool isSky = texelFetch(depth, pixel, 0).r == 1.0;
    gl_FragColor = vec4(isSky ? 0.0 : sum / float(SAMPLES), -here.z / radius, 0.0, 1.0);
  }`;

/** Shades crevices, darkens the corners a little, and maps the light to the screen's range. */
export const FINISH_FRAGMENT = /* glsl */ `
  uniform sampler2D light, occlusion;
  uniform bool hasOcclusion;
  uniform vec3 crevice;
  varying vec2 vUv;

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

  void main() {
    vec3 color = texture2D(light, vUv).rgb;
    if (hasOcclusion) color *= pow(crevice, vec3(min(0.9, 1.7 * averageOcclusion())));
    vec2 fromMiddle = vUv - 0.5;
    color *= 1.0 - 0.12 * dot(fromMiddle, fromMiddle);
    gl_FragColor = vec4(color, 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    // A grain of less than one level keeps the haze from banding.
    gl_FragColor.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5) / 255.0;
  }`;
