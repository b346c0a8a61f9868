import type { ReactNode } from 'react';
import { type Box3, BoxGeometry, EdgesGeometry, Vector3 } from 'three';

const CUBE = new BoxGeometry();
const EDGES = new EdgesGeometry(CUBE);

/** The edges of a box. A marker is tinted too, and shows through whatever stands before it. */
export function Outline({ box, color, isMarker = false }: { box: Box3; color: string; isMarker?: boolean }): ReactNode {
  const look = { color, transparent: true, depthTest: !isMarker, depthWrite: false };
  return (
    <group position={box.getCenter(new Vector3())} scale={box.getSize(new Vector3())} renderOrder={2}>
      <lineSegments geometry={EDGES}>
        <lineBasicMaterial {...look} />
      </lineSegments>
      {isMarker && (
        <mesh geometry={CUBE}>
          <meshBasicMaterial {...look} opacity={0.35} />
        </mesh>
      )}
    </group>
  );
}
