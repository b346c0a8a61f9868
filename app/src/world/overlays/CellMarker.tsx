import { type ReactNode, useEffect, useMemo } from 'react';
import { EdgesGeometry, ExtrudeGeometry, Shape, Vector2 } from 'three';
import type { Vec3 } from '#model';
import type { WorldObject } from '#scene';

/** One cell, tinted and outlined. It shows through whatever stands before it. */
export function CellMarker({ object, at, color }: { object: WorldObject; at: Vec3; color: string }): ReactNode {
  const { grid } = object;
  const { prism, edges } = useMemo(() => {
    const floor = new Shape(grid.outline.map(([x, z]) => new Vector2(x, z)));
    const prism = new ExtrudeGeometry(floor, { bevelEnabled: false }).translate(0, 0, -0.5).rotateX(Math.PI / 2);
    return { prism, edges: new EdgesGeometry(prism) };
  }, [grid]);
  useEffect(
    () => () => {
      prism.dispose();
      edges.dispose();
    },
    [prism, edges],
  );
  const look = { color, transparent: true, depthTest: false, depthWrite: false };
  return (
    <group position={object.gridCenterOf(at)} rotation-y={grid.angleAt(at)} scale={object.cellSize} renderOrder={2}>
      <lineSegments geometry={edges}>
        <lineBasicMaterial {...look} />
      </lineSegments>
      <mesh geometry={prism}>
        <meshBasicMaterial {...look} opacity={0.35} />
      </mesh>
    </group>
  );
}
