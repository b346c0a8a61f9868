import { Box3, MathUtils, Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import { mix } from '#model';
import type { Surface, WorldObject } from '#scene';

/** From the south-east and a little above, where the sun lights one side of things and leaves the other in shade. */
const VANTAGE = new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(61), MathUtils.degToRad(36));
const [RIGHT, UP] = [new Vector3(), new Vector3()];
new Matrix4().lookAt(VANTAGE, new Vector3(), new Vector3(0, 1, 0)).extractBasis(RIGHT, UP, new Vector3());

/** A sample of this many modules outlines a large world well enough, and takes no noticeable time. */
const MOST_MEASURED = 2500;

/** Where a camera stands, and what it looks at. */
export interface Shot {
  position: Vector3;
  target: Vector3;
}

const boxOf = ({ surface, matrix }: { surface: Surface; matrix: Matrix4 }): Box3 =>
  new Box3().copy(surface.geometry.boundingBox as Box3).applyMatrix4(matrix);

/** The box round each module that stands clear of the surround; for an empty world, its grid. */
export function boxesOf(world: WorldObject, floor = world.table.surround?.height ?? -Infinity): Box3[] {
  const waterline = floor + 0.1 * world.cellSize.y;
  const stride = Math.ceil(world.standing.size / MOST_MEASURED);
  const boxes = [...world.standing.values()]
    .filter((_, index) => mix(0, index) % stride === 0)
    .map(({ instances }) => instances.reduce((box, instance) => box.union(boxOf(instance)), new Box3()))
    .filter(({ max }) => max.y > waterline);
  return boxes.length > 0 ? boxes : [world.bounds];
}

/**
 * The shot in which these boxes are centred, and just fill `share` of the picture's width or of its height. Its target
 * is never below `floor`, so a camera that circles above the target stays above the floor.
 */
export function frame(
  { fov, aspect }: PerspectiveCamera,
  boxes: Box3[],
  share: { x: number; y: number },
  floor = -Infinity,
): Shot {
  const reach = ({ x, y, z }: Vector3): number =>
    boxes.reduce(
      (most, { min, max }) =>
        Math.max(most, x * (x > 0 ? max : min).x + y * (y > 0 ? max : min).y + z * (z > 0 ? max : min).z),
      -Infinity,
    );
  // Two opposite sides of the frustum, each laid against the boxes, cross where the camera has to stand.
  const fit = (axis: Vector3, slope: number): { along: number; back: number } => {
    const [low, high] = [-1, 1].map((side) => reach(VANTAGE.clone().multiplyScalar(slope).addScaledVector(axis, side)));
    return { along: (high - low) / 2, back: (high + low) / (2 * slope) };
  };
  const slope = Math.tan(MathUtils.degToRad(fov / 2));
  const slopes = { x: slope * aspect * share.x, y: slope * share.y };
  const distance = Math.max(fit(RIGHT, slopes.x).back, fit(UP, slopes.y).back);
  // Along the axis that has room to spare, the sides close in until they too touch the boxes from that distance.
  const middle = (axis: Vector3, widest: number): number => {
    let snug = widest;
    for (let change = widest / 2; change > widest / 200; change /= 2)
      if (fit(axis, snug - change).back <= distance) snug -= change;
    return fit(axis, snug).along;
  };
  const [across, upright] = [middle(RIGHT, slopes.x), middle(UP, slopes.y)];
  const onAxis = (back: number): Vector3 =>
    VANTAGE.clone().multiplyScalar(back).addScaledVector(RIGHT, across).addScaledVector(UP, upright);
  const halfWay = (reach(VANTAGE) - reach(VANTAGE.clone().negate())) / 2;
  const atFloor = (floor - onAxis(0).y) / VANTAGE.y;
  return { position: onAxis(distance), target: onAxis(Math.max(halfWay, atFloor)) };
}
