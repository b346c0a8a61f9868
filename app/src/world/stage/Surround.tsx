import { type ReactNode, useEffect, useMemo } from 'react';
import { type Box3, BufferAttribute, type BufferGeometry, MathUtils, RingGeometry, Sphere, Vector3 } from 'three';
import { DAYLIGHT } from './daylight.ts';

/** In radii of the world: where the haze begins, and where it has swallowed all. */
const [CLEAR, REACH] = [0.8, 5];

/** A disc that thins out, so that the sky's haze shows through it more and more. */
function fadingDisc(): BufferGeometry {
  const disc = new RingGeometry(0, REACH, 64, 48).rotateX(-Math.PI / 2);
  const { position } = disc.attributes;
  const colors = new BufferAttribute(new Float32Array(position.count * 4), 4);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const distance = Math.hypot(position.getX(vertex), position.getZ(vertex));
    const haze = MathUtils.smoothstep(distance, CLEAR, REACH);
    // It brightens as it thins, or the mix would be grey.
    colors.setXYZW(vertex, 1 + 1.2 * haze, 1 + 1.3 * haze, 1 + 1.4 * haze, 1 - haze ** 2);
  }
  return disc.setAttribute('color', colors);
}

/** The plain or sea that a world stands on. */
export function Surround({
  bounds,
  height,
  color = DAYLIGHT.plain,
}: {
  bounds: Box3;
  height: number;
  color?: string;
}): ReactNode {
  const disc = useMemo(fadingDisc, []);
  useEffect(() => () => disc.dispose(), [disc]);
  const { center, radius } = bounds.getBoundingSphere(new Sphere());
  return (
    <mesh
      geometry={disc}
      position={new Vector3(center.x, height, center.z)}
      scale={radius}
      renderOrder={-1}
      receiveShadow
    >
      <meshStandardMaterial color={color} roughness={0.9} vertexColors transparent />
    </mesh>
  );
}
