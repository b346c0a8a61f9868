import { type ReactNode, useEffect, useMemo } from 'react';
import { BufferGeometry, DoubleSide } from 'three';
import type { Vec3 } from '#model';
import type { WorldObject } from '#scene';
import { fanOf, ringOf } from './rings.ts';

function shapeOf(object: WorldObject, at: Vec3): { sides: BufferGeometry; edges: BufferGeometry } {
  const [floor, ceiling] = [-0.5, 0.5].map((height) => ringOf(object, at, height));
  const walls = floor.map((corner, index) => {
    const next = (index + 1) % floor.length;
    return [corner, floor[next], ceiling[next], ceiling[index]];
  });
  return {
    sides: new BufferGeometry().setFromPoints([floor, ceiling, ...walls].flatMap(fanOf)),
    edges: new BufferGeometry().setFromPoints(walls.flatMap(([a, b, c, d]) => [a, b, b, c, c, d])),
  };
}

/** One cell, tinted and outlined. It shows through whatever stands before it. */
export function CellMarker({ object, at, color }: { object: WorldObject; at: Vec3; color: string }): ReactNode {
  const { sides, edges } = useMemo(() => shapeOf(object, at), [object, object.grid, ...at]);
  useEffect(
    () => () => {
      sides.dispose();
      edges.dispose();
    },
    [sides, edges],
  );
  const look = { color, transparent: true, depthTest: false, depthWrite: false };
  return (
    <group renderOrder={2}>
      <lineSegments geometry={edges}>
        <lineBasicMaterial {...look} />
      </lineSegments>
      <mesh geometry={sides}>
        <meshBasicMaterial {...look} opacity={0.2} side={DoubleSide} />
      </mesh>
    </group>
  );
}
