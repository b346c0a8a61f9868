/** Covers the screen. */
export const SCREEN_VERTEX = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

/** `pointAt` is what a pixel shows, in the camera's space. */
export const DEPTH = /* glsl */ `
  uniform highp sampler2D depth;
  uniform mat4 projection;
  uniform float unit; // The shortest side of a cell.

  vec3 pointAt(ivec2 pixel) {
    ivec2 size = textureSize(depth, 0);
    float stored = texelFetch(depth, clamp(pixel, ivec2(0), size - 1), 0).r;
    float away = projection[3][2] / (2.0 * stored - 1.0 + projection[2][2]);
    vec2 onScreen = 2.0 * (vec2(pixel) + 0.5) / vec2(size) - 1.0;
    return vec3((onScreen + projection[2].xy) / vec2(projection[0][0], projection[1][1]), -1.0) * away;
  }

  bool isSky(ivec2 pixel) { return texelFetch(depth, pixel, 0).r == 1.0; }

  ivec2 pixelAt(vec2 uv) { return ivec2(uv * vec2(textureSize(depth, 0))); }`;

/** Smooth noise from 0 to 1, with features about 1 wide. */
export const NOISE = /* glsl */ `
  float hash(vec2 at) {
    vec2 folded = fract(at * vec2(0.3183, 0.3679) + 0.17) * 47.0;
    return fract(folded.x * folded.y * (folded.x + folded.y));
  }

  float noise(vec2 at) {
    vec2 low = floor(at), ease = smoothstep(0.0, 1.0, fract(at));
    return mix(
      mix(hash(low), hash(low + vec2(1, 0)), ease.x),
      mix(hash(low + vec2(0, 1)), hash(low + 1.0), ease.x),
      ease.y
    );
  }`;
