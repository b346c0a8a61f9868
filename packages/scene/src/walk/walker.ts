import { Line3, Vector3 } from 'three';
import { cellPlace } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { WorldObject } from '../world/WorldObject.ts';
import { Solids } from './solids.ts';

// Lengths are in cells and times in seconds.
const HEIGHT = 0.5;
const EYES = 0.45;
const RADIUS = 0.1;
const STEP = 0.2;
const SPEED = 1.3;
const JUMP_SPEED = 2.3;
const GRAVITY = 8;
const FASTEST_FALL = 6;
/** Short enough that a running walker never passes through a wall between two ticks. */
const TICK = 1 / 90;
const LONGEST_MOVE = 0.5;
const MOST_CELLS_TRIED = 400;
const MOST_COMPARED = 60;

const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);

/** The middle and four points round it, so that a foot bridges a crack and a search finds the open part of a cell. */
const SPOTS = [0, 1, 2, 3, 4].map((spot) =>
  spot ? new Vector3(1, 0, 1).applyAxisAngle(UP, (spot * Math.PI) / 2) : new Vector3(),
);

const facing = (heading: number): Vector3 => new Vector3(0, 0, -1).applyAxisAngle(UP, heading);

/** What the player is asking for. `forward` and `right` run from -1 to 1. */
export interface WalkerInput {
  forward?: number;
  right?: number;
  run?: boolean;
  jump?: boolean;
}

/**
 * A person half a cell tall, who is stopped by walls, climbs stairs and falls off ledges.
 * Places are in the world object's own space.
 */
export class Walker {
  readonly feet = new Vector3();
  /** As `rotation.y`: at 0 the walker faces north. */
  heading = 0;
  isGrounded = false;

  private readonly solids: Solids;
  private readonly unit: number;
  private readonly lastLanding = new Vector3();
  private rise = 0;

  constructor(private readonly world: WorldObject | EndlessObject) {
    this.solids = new Solids(world);
    this.unit = Math.min(...world.cellSize);
  }

  get eyes(): Vector3 {
    return this.above(EYES);
  }

  /** Stands on walkable ground near a point, where there is most room and sky. False if there is nowhere to stand. */
  land(near: Vector3): boolean {
    const outlooks = [];
    for (const feet of this.footholds(near)) if (outlooks.push({ feet, ...this.outlook() }) === MOST_COMPARED) break;
    const [best] = outlooks.sort((a, b) => b.room - a.room);
    if (!best) return false;
    this.feet.copy(this.lastLanding.copy(best.feet));
    this.heading = best.heading;
    return true;
  }

  /** Moves on by this many seconds. A walker who falls out of the world is put back where they landed. */
  move(seconds: number, { forward = 0, right = 0, run, jump }: WalkerInput = {}): void {
    const velocity = new Vector3(right, 0, -forward).clampLength(0, 1).applyAxisAngle(UP, this.heading);
    velocity.multiplyScalar(SPEED * this.unit * (run ? 2 : 1));
    if (jump && this.isGrounded) this.rise = JUMP_SPEED;
    for (let left = Math.min(seconds, LONGEST_MOVE); left > 0; left -= TICK) this.tick(Math.min(left, TICK), velocity);
    if (this.feet.y < this.world.bounds.min.y - 3 * this.unit) this.feet.copy(this.lastLanding);
  }

  private tick(seconds: number, velocity: Vector3): void {
    const { feet, unit } = this;
    // One who outruns an endless world waits for the ground to come.
    if (!this.world.grids.some(({ bounds }) => bounds.containsPoint(feet.clone().setY(bounds.min.y)))) return;
    this.rise = Math.max(-FASTEST_FALL, this.rise - GRAVITY * seconds);
    feet.addScaledVector(velocity, seconds).addScaledVector(UP, this.rise * unit * seconds);
    const push = this.overlap();
    if (push.y < -push.length() / 2) this.rise = Math.min(0, this.rise);
    feet.add(push.setY(Math.min(0, push.y)));

    const margin = new Vector3(RADIUS * unit, -Infinity, RADIUS * unit);
    const { min, max } = this.world.bounds.expandByVector(margin.negate());
    feet.clamp(min, max);

    // One who is on the ground follows it down a step; one in the air has to reach it.
    const floor = this.rise > 0 ? -Infinity : this.floorWithin(STEP, this.isGrounded ? STEP : 0);
    this.isGrounded = floor > -Infinity;
    if (!this.isGrounded) return;
    feet.y = floor;
    this.rise = 0;
  }

  /** The body hovers a step above the feet, so that stairs pass under it. */
  private overlap(): Vector3 {
    return this.solids.push(new Line3(this.above(STEP + RADIUS), this.above(HEIGHT - RADIUS)), RADIUS * this.unit);
  }

  private floorWithin(up: number, down: number): number {
    const from = this.above(up);
    const drop = (spot: Vector3): number =>
      this.solids.cast(from.clone().addScaledVector(spot, (RADIUS / 5) * this.unit), DOWN, (up + down) * this.unit);
    return from.y - Math.min(...SPOTS.map(drop));
  }

  /** How open it is here, and the way with the widest view. */
  private outlook(): { room: number; heading: number } {
    const { solids, eyes } = this;
    const far = 6 * this.unit;
    const headings = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);
    const views = headings.map((heading) => Math.min(1, solids.cast(eyes, facing(heading), far) / far));
    // A street that ends in something is a better sight than open sea.
    const sights = views.map((view) => (view < 1 ? view : 0.5));
    const widths = sights.map((sight, index) => sight + sights[(index + 1) % 16] + sights[(index + 15) % 16]);
    const hasSky = solids.cast(eyes, UP, this.world.bounds.max.y) === Infinity;
    // A rooftop is the most open place of all, so room counts only up to a point, and height counts against.
    const room = Math.min(0.25, ...views) + Number(hasSky) - this.feet.y / this.unit;
    return { room, heading: headings[widths.indexOf(Math.max(...widths))] };
  }

  /** Puts the feet on each place with a dry floor and room to stand: walkable cells before others, nearest first. */
  private *footholds(near: Vector3): Generator<Vector3> {
    const { world, feet } = this;
    const { cellSize } = world;
    const cells = world.grids.flatMap((grid) => {
      const { min } = grid.bounds;
      return [...grid.standing.keys()].map((cell) => {
        const at = cellPlace(grid.layout.size, cell);
        const middle = new Vector3(...at).addScalar(0.5).multiply(cellSize).add(min);
        return { middle, distance: middle.distanceTo(near), isWalkable: Boolean(grid.cell(at)?.walkable.length) };
      });
    });
    const walkable = cells.filter(({ isWalkable }) => isWalkable);
    const nearest = (walkable.length ? walkable : cells).sort((a, b) => a.distance - b.distance);
    const height = cellSize.y / this.unit;
    const { water, height: level = 0 } = world.table.surround ?? {};
    const waterline = water ? level + 0.02 * this.unit : -Infinity;
    for (const { middle } of nearest.slice(0, MOST_CELLS_TRIED)) {
      const places = SPOTS.flatMap((spot) => {
        feet.copy(spot).multiply(cellSize).multiplyScalar(0.3).add(middle);
        feet.y = this.floorWithin(height / 2 + STEP, height / 2 + STEP);
        return feet.y > waterline && this.overlap().length() < 1e-6 * this.unit ? [feet.clone()] : [];
      });
      // The others are the tops of walls, roofs and tables.
      const lowest = Math.min(...places.map(({ y }) => y));
      for (const place of places) if (place.y < lowest + (STEP / 2) * this.unit) yield feet.copy(place).clone();
    }
  }

  private above(height: number): Vector3 {
    return this.feet.clone().addScaledVector(UP, height * this.unit);
  }
}
