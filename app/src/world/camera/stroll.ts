import { MathUtils, type PerspectiveCamera, type Vector3 } from 'three';
import { type EndlessObject, Walker, type WalkerInput, type WorldObject } from '#scene';
import { toast } from '../../ui/index.ts';
import { stopWalking } from '../stage/store.ts';

const FIELD_OF_VIEW = 65;
const FIRST_PITCH = 0.12;

/** Moves a walker on by some seconds, and says whether they are yet to come to rest. */
export type Stroll = (seconds: number, wishes: WalkerInput) => boolean;

/**
 * Lands a walker near a point, who faces as the camera does and carries `eyes`, in the world's own space. Where there
 * is nowhere to stand, it says so and ends the walk.
 */
export function startStroll(
  world: WorldObject | EndlessObject,
  near: Vector3,
  camera: PerspectiveCamera,
  eyes: Vector3,
): Stroll | undefined {
  const walker = new Walker(world);
  if (!walker.land(near.clone().setY(world.bounds.min.y))) {
    toast('There is nowhere to stand near here.', { tone: 'warning' });
    stopWalking();
    return undefined;
  }
  eyes.copy(walker.eyes);
  camera.rotation.set(FIRST_PITCH, walker.heading, 0, 'YXZ');
  Object.assign(camera, { fov: FIELD_OF_VIEW, near: Math.min(...world.cellSize) / 40 }).updateProjectionMatrix();
  return (seconds, wishes) => {
    walker.heading = camera.rotation.y;
    walker.move(seconds, wishes);
    // The eyes lag the feet a little, which smooths out stairs.
    eyes.set(walker.feet.x, MathUtils.damp(eyes.y, walker.eyes.y, 18, seconds), walker.feet.z);
    return !walker.isGrounded || eyes.distanceTo(walker.eyes) > camera.near / 20;
  };
}
