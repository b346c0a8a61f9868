import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { type EndlessObject, Walker } from '#scene';
import type { WalkInput } from '../world/camera/walkInput.ts';

const UP = new Vector3(0, 1, 0);
const RADIANS_PER_PIXEL = 0.0025;
const RADIANS_PER_SECOND = 2;
const FLYING = { fov: 42, pitch: -0.5, heading: 0.6 };
const WALKING = { fov: 65, pitch: 0.12 };

// Lengths are in cells.
const FLYING_SPEED = 10;
/** Past this the world is moved under the camera, since light and water are worked out in few digits. */
const FARTHEST_FROM_ZERO = 2000;

/** Someone who flies over an endless world or walks in it, and the camera that they see through. */
export class Traveller {
  readonly camera = new PerspectiveCamera();
  /** In the world's own space. */
  private readonly eyes = new Vector3();
  private walker?: Walker;
  private ceiling = 0;

  constructor(private readonly world: EndlessObject) {
    this.camera.rotation.set(0, FLYING.heading, 0, 'YXZ');
  }

  /** The column below. */
  get place(): [number, number] {
    const { x, z } = this.eyes.clone().divide(this.world.cellSize).floor();
    return [x, z];
  }

  set place([x, z]: [number, number]) {
    const { cellSize } = this.world;
    this.eyes.set((x + 0.5) * cellSize.x, this.eyes.y, (z + 0.5) * cellSize.z);
  }

  /** Takes to the air, at a height that suits how far one can see. */
  fly(sight: number): void {
    this.walker = undefined;
    this.ceiling = 0.6 * sight;
    this.eyes.y = 0.27 * sight;
    this.view(FLYING);
  }

  /** Comes down on the nearest ground. False if there is nowhere to stand. */
  land(): boolean {
    const walker = new Walker(this.world);
    if (!walker.land(this.eyes.clone().setY(0))) return false;
    this.walker = walker;
    this.eyes.copy(walker.eyes);
    this.camera.rotation.y = walker.heading;
    this.view(WALKING);
    return true;
  }

  /** Turns the head by a movement of the pointer. */
  look(x: number, y: number): void {
    const { rotation } = this.camera;
    rotation.y -= x * RADIANS_PER_PIXEL;
    rotation.x = MathUtils.clamp(rotation.x - y * RADIANS_PER_PIXEL, -1.5, 1.5);
  }

  /** Multiplies a flyer's height. */
  climb(factor: number): void {
    if (!this.walker) this.eyes.y = MathUtils.clamp(this.eyes.y * factor, this.world.cellSize.y, this.ceiling);
  }

  /** Moves on by this many seconds, and says whether there is more moving to come. */
  move(seconds: number, { turning, wishes, isIdle }: WalkInput): boolean {
    const { camera, eyes, walker, world } = this;
    camera.rotation.y += turning * RADIANS_PER_SECOND * seconds;
    if (walker) {
      walker.heading = camera.rotation.y;
      walker.move(seconds, wishes);
      // The eyes lag the feet a little, which smooths out stairs.
      eyes.set(walker.feet.x, MathUtils.damp(eyes.y, walker.eyes.y, 18, seconds), walker.feet.z);
    } else {
      const { forward = 0, right = 0, run } = wishes;
      const way = new Vector3(right, 0, -forward).normalize().applyAxisAngle(UP, camera.rotation.y);
      eyes.addScaledVector(way, FLYING_SPEED * world.cellSize.x * (run ? 4 : 1) * Math.min(seconds, 0.5));
    }
    if (eyes.clone().add(world.position).length() > FARTHEST_FROM_ZERO * world.cellSize.x)
      world.position.copy(eyes).negate().setY(0);
    camera.position.addVectors(eyes, world.position);
    return !isIdle || Boolean(walker && (!walker.isGrounded || eyes.distanceTo(walker.eyes) > camera.near / 20));
  }

  private view({ fov, pitch }: typeof WALKING): void {
    const { camera } = this;
    camera.rotation.x = pitch;
    camera.fov = fov;
    camera.near = Math.min(...this.world.cellSize) / (this.walker ? 40 : 4);
    camera.updateProjectionMatrix();
  }
}
