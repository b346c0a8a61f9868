import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { EndlessObject, WalkerInput } from '#scene';
import { type Stroll, startStroll } from '../world/camera/stroll.ts';

const UP = new Vector3(0, 1, 0);
const FLYING = { fov: 42, pitch: -0.5, heading: 0.6 };

// Lengths are in cells.
const FLYING_SPEED = 10;
/** Past this the world is moved under the camera, since light and water are worked out in few digits. */
const FARTHEST_FROM_ZERO = 2000;

/** Someone who flies over an endless world or walks in it, and the camera that they see through. */
export class Traveller {
  readonly camera = new PerspectiveCamera();
  /** In the world's own space. */
  private readonly eyes = new Vector3();
  private stroll?: Stroll;
  private ceiling = 0;

  constructor(private readonly world: EndlessObject) {
    this.camera.rotation.set(0, FLYING.heading, 0, 'YXZ');
  }

  /** The column below. */
  get place(): [number, number] {
    const [x, , z] = this.world.gridPlaceAt(this.eyes);
    return [x, z];
  }

  set place([x, z]: [number, number]) {
    this.eyes.copy(this.world.gridCenterOf([x, 0, z]).setY(this.eyes.y));
  }

  /** Takes to the air, at a height that suits how far one can see. */
  fly(sight: number): void {
    this.stroll = undefined;
    this.ceiling = 0.6 * sight;
    this.eyes.y = 0.27 * sight;
    const { camera } = this;
    camera.rotation.x = FLYING.pitch;
    Object.assign(camera, { fov: FLYING.fov, near: Math.min(...this.world.cellSize) / 4 }).updateProjectionMatrix();
  }

  /** Comes down on the nearest ground. */
  land(): void {
    this.stroll = startStroll(this.world, this.eyes, this.camera, this.eyes);
  }

  /** Multiplies a flyer's height. */
  climb(factor: number): void {
    if (!this.stroll) this.eyes.y = MathUtils.clamp(this.eyes.y * factor, this.world.cellSize.y, this.ceiling);
  }

  /** Moves on by this many seconds, and says whether there is more moving to come. */
  move(seconds: number, wishes: WalkerInput): boolean {
    const { camera, eyes, stroll, world } = this;
    const isMoving = stroll?.(seconds, wishes) ?? false;
    if (!stroll) {
      const { forward = 0, right = 0, run } = wishes;
      const way = new Vector3(right, 0, -forward).normalize().applyAxisAngle(UP, camera.rotation.y);
      eyes.addScaledVector(way, FLYING_SPEED * world.cellSize.x * (run ? 4 : 1) * Math.min(seconds, 0.5));
    }
    if (eyes.clone().add(world.position).length() > FARTHEST_FROM_ZERO * world.cellSize.x)
      world.position.copy(eyes).negate().setY(0);
    camera.position.addVectors(eyes, world.position);
    return isMoving;
  }
}
