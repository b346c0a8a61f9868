import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, type RefObject, useEffect } from 'react';
import { MathUtils, Vector2, Vector3 } from 'three';
import type { Vec3 } from '#model';

/** How far a tag's edge lies from its gizmo, and at the least from the edge of the picture, in pixels. */
const GAP = 9;
const INSET = 8;
/** Tags are wide, so they go above and below their points sooner than beside them. */
const SIDEWAYS = 0.3;

interface TagPlacerProps {
  points: Vec3[];
  /** Of the gizmo at each point. */
  radius: number;
  tags: RefObject<HTMLElement | null>;
}

/** Keeps each child of `tags` just outside its point, as seen from the camera. */
export function TagPlacer({ points, radius, tags }: TagPlacerProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate());
  useFrame(({ camera, size }) => {
    camera.updateMatrixWorld();
    const gap = GAP + (radius * camera.projectionMatrix.elements[5] * size.height) / 2;
    const onScreen = (point: Vec3): Vector2 => {
      const { x, y } = new Vector3(...point).project(camera);
      return new Vector2(((1 + x) * size.width) / 2, ((1 - y) * size.height) / 2);
    };
    for (const [index, tag] of ([...(tags.current?.children ?? [])] as HTMLElement[]).entries()) {
      const point = onScreen(points[index]);
      const away = point
        .clone()
        .sub(onScreen([0, 0, 0]))
        .multiply(new Vector2(SIDEWAYS, 1))
        .normalize();
      const place = (axis: 'x' | 'y', length: number, room: number): number =>
        Math.round(
          MathUtils.clamp(point[axis] + away[axis] * (gap + length / 2) - length / 2, INSET, room - length - INSET),
        );
      tag.style.translate = `${place('x', tag.offsetWidth, size.width)}px ${place('y', tag.offsetHeight, size.height)}px`;
    }
    tags.current?.toggleAttribute('data-placed', true);
  });
  return null;
}
