import { type ReactNode, useMemo } from 'react';
import { BackSide } from 'three';
import { DAYLIGHT } from './daylight.ts';
import { NOISE } from './shaders/common.ts';

const uniforms = {
  zenith: { value: DAYLIGHT.zenith },
  haze: { value: DAYLIGHT.haze },
  sun: { value: DAYLIGHT.sun },
  toSun: { value: DAYLIGHT.toSun },
};

const vertexShader = /* glsl */ `
  varying vec3 vDirection;
  void main() {
    vDirection = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 zenith, haze, sun, toSun;
  varying vec3 vDirection;
  ${NOISE}

  void main() {
    vec3 direction = normalize(vDirection), color = haze;
    #ifdef ALL_ROUND
      direction.y = abs(direction.y);
    #endif
    if (direction.y > 0.0) {
      color = mix(haze, zenith, 1.0 - exp(-4.5 * direction.y));
      vec2 overhead = direction.xz / (direction.y + 0.22) * 2.2;
      float cloud = 0.62 * noise(overhead) + 0.26 * noise(overhead * 2.7) + 0.12 * noise(overhead * 7.1);
      color = mix(color, vec3(1.15, 1.08, 1.0), 0.85 * smoothstep(0.6, 0.68, cloud) * smoothstep(0.02, 0.16, direction.y));
      float nearSun = max(0.0, dot(direction, toSun));
      color += sun * (0.3 * pow(nearSun, 14.0) + 2.0 * smoothstep(0.9992, 0.9996, nearSun));
    }
    gl_FragColor = vec4(color, 1.0);
  }`;

/** A dome at the far end of every view, drawn last so that only what shows of it is shaded. Round a planet, it closes below. */
export function Sky({ isAllRound = false }: { isAllRound?: boolean }): ReactNode {
  const material = useMemo(
    () => ({
      uniforms,
      defines: { ALL_ROUND: isAllRound },
      vertexShader,
      fragmentShader,
      side: BackSide,
      depthWrite: false,
    }),
    [isAllRound],
  );
  return (
    <mesh frustumCulled={false} renderOrder={1}>
      <boxGeometry />
      <shaderMaterial args={[material]} />
    </mesh>
  );
}
