import type { ReactNode } from 'react';
import { type Box3, BoxGeometry, EdgesGeometry, Vector3 } from 'three';

const EDGES = new EdgesGeometry(new BoxGeometry());

/** The edges of a box. */
export function Outline({ box, color }: { box: Box3; color: string }): ReactNode {
  return (
    <lineSegments
      geometry={EDGES}
      position={box.getCenter(new Vector3())}
      scale={box.getSize(new Vector3())}
      renderOrder={2}
    >
      <lineBasicMaterial color={color} transparent depthWrite={false} />
    </lineSegments>
  );
}
