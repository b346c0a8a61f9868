import { type ReactNode, useEffect } from 'react';
import { BufferGeometry, LineDashedMaterial, LineSegments, Vector3 } from 'three';
import { useStage } from '../../world/stage/store.ts';
import type { Lens } from './lens.ts';
import { edgeLines, linesPath } from './shapes.ts';

/** In cells. The line lies a little above the ground, which would else flicker through it. */
const [LIFT, DASH] = [0.03, 0.18];

/** The edge of the world. In 3D it is a part of the scene, so that what stands before it hides it. */
export function Edge({ lens }: { lens: Lens }): ReactNode {
  const object = useStage((stage) => stage.sight?.object);
  useEffect(() => {
    if (!object) return;
    const points = edgeLines(lens).flatMap((line) => line.map(([x, y, z]) => new Vector3(x, y + LIFT, z)));
    const material = new LineDashedMaterial({ dashSize: DASH, gapSize: DASH, toneMapped: false });
    const lines = new LineSegments(new BufferGeometry().setFromPoints(points), material).computeLineDistances();
    lines.scale.copy(object.cellSize);
    object.add(lines).dispatchEvent({ type: 'change' });
    return () => {
      object.remove(lines).dispatchEvent({ type: 'change' });
      lines.geometry.dispose();
      material.dispose();
    };
  }, [object, lens.grid, `${lens.size}`]);
  return object ? null : <path data-mark="edge" d={linesPath(lens, edgeLines(lens))} />;
}
