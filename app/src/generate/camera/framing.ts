import { type Box3, MathUtils, type PerspectiveCamera, Vector3 } from 'three';

/** From the south-east and a little above, where the sun lights one side of things and leaves the other in shade. */
export const VANTAGE = new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(59), MathUtils.degToRad(36));

/** Moves the camera along `VANTAGE` until the box just fits its picture, and returns the point that it looks at. */
export function frame(camera: PerspectiveCamera, box: Box3, widthUsed: number): Vector3 {
  const target = box.getCenter(new Vector3());
  camera.position.copy(target).add(VANTAGE);
  camera.lookAt(target);
  const toView = camera.quaternion.clone().invert();
  const corners = Array.from({ length: 8 }, (_, corner) =>
    new Vector3(...[0, 1, 2].map((axis) => ((corner >> axis) & 1 ? box.max : box.min).getComponent(axis)))
      .sub(target)
      .applyQuaternion(toView),
  );
  // Two opposite planes of the frustum, each laid against the box, cross where the camera has to stand.
  const fit = (axis: 'x' | 'y', slope: number): { shift: number; distance: number } => {
    const [low, high] = [-1, 1].map((side) => Math.max(...corners.map((at) => side * at[axis] + slope * at.z)));
    return { shift: (high - low) / 2, distance: (high + low) / (2 * slope) };
  };
  const slope = Math.tan(MathUtils.degToRad(camera.fov / 2));
  const [across, upright] = [fit('x', slope * camera.aspect * widthUsed), fit('y', slope)];
  target.add(new Vector3(across.shift, upright.shift, 0).applyQuaternion(camera.quaternion));
  camera.position.copy(target).addScaledVector(VANTAGE, Math.max(across.distance, upright.distance));
  return target;
}
