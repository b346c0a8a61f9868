import { Line3, type Object3D, Vector3, type Vector3Like } from 'three';
import { cellPlace, sum, type Vec3 } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { WorldObject } from '../world/WorldObject.ts';
import { type Body, bodyOf } from './body.ts';
import { Solids } from './solids.ts';
import { allowedMove, wayBelow } from './ways.ts';

// Lengths are in heights of the walker, and times in seconds.
const EYES = 0.9;
const GRAVITY = 16;
const FASTEST_FALL = 12;
/** How far below the map a walker falls before being put back. */
const DEEPEST_FALL = 6;
const SIGHT = 12;
const LONGEST_TICK = 1 / 90;
/** After a longer wait, such as in a hidden tab, the rest of the time is dropped. */
const LONGEST_MOVE = 0.5;

const RUNNING_FACTOR = 2;
/** A tick covers at most this part of the radius, so that no wall is passed between two of them. */
const TICK_REACH = 1 / 3;
/** `land` gives up after this many cells, so that a world of open sea takes no time. */
const MOST_CELLS_TRIED = 400;
/** Standing places are tried at the middle of a cell, and then these parts of the way to its corners and sides. */
const RINGS = [0.3, 0.6, 0.8];
const HEADINGS = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);

const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);

const facing = (heading: number): Vector3 => new Vector3(0, 0, -1).applyAxisAngle(UP, heading);

/** In radii: the middle of a foot and four points round it, so that it bridges a crack. */
const SOLE = [new Vector3(), ...[1, 3, 5, 7].map((eighths) => facing((eighths * Math.PI) / 4).multiplyScalar(0.3))];

/** What the player is asking for. `forward` and `right` run from -1 to 1. */
export interface WalkerInput {
  forward?: number;
  right?: number;
  run?: boolean;
  jump?: boolean;
}

/** How a walker is built, and where it may go. */
export interface WalkerOptions extends Partial<Body> {
  /** Lets the walker pass from one cell to the next only where their walkable faces touch, however high it jumps. */
  keepToWays?: boolean;
}

/**
 * A person who is stopped by walls, climbs stairs and falls off ledges. Places are in the world object's own space.
 */
export class Walker {
  readonly feet = new Vector3();
  /** As `rotation.y`: at 0 the walker faces north. */
  heading = 0;
  isGrounded = false;
  /** A game's own objects, such as doors. Their meshes stop and carry the walker, visible or not, wherever they move. */
  readonly obstacles = new Set<Object3D>();
  readonly body: Readonly<Body>;

  private readonly solids: Solids;
  private readonly keepsToWays: boolean;
  private readonly lastLanding = new Vector3();
  /** Where one who keeps to the ways last stood on them. */
  private lastFooting?: Vector3;
  /** The speed upward. */
  private rise = 0;

  constructor(
    private readonly world: WorldObject | EndlessObject,
    { keepToWays = false, ...body }: WalkerOptions = {},
  ) {
    this.body = bodyOf(body, Math.min(...world.cellSize));
    this.solids = new Solids(world, this.obstacles);
    this.keepsToWays = keepToWays;
  }

  get eyes(): Vector3 {
    return above(this.feet, EYES * this.body.height);
  }

  /**
   * Stands in the walkable cell that is nearest to a point and has room, facing the best view. False if there is
   * nowhere to stand. In a kit with no walkable faces, any cell will do.
   */
  land(near: Vector3Like): boolean {
    for (const place of this.placesNear(near)) {
      const feet = this.freePlaceAt(place);
      if (!feet) continue;
      this.feet.copy(this.lastLanding.copy(feet));
      this.lastFooting = undefined;
      this.rise = 0;
      this.heading = this.bestHeading();
      return true;
    }
    return false;
  }

  /** A place on the floor of a cell where this walker has room to stand, as near to its middle as can be. */
  standingPlace(at: Vec3): Vector3 | undefined {
    return this.world.cell(at) && this.freePlaceAt(sum(at, this.world.origin));
  }

  /** Moves on by this many seconds. A walker who falls out of the world is put back where they landed. */
  move(seconds: number, { forward = 0, right = 0, run, jump }: WalkerInput = {}): void {
    const { height, radius, speed, jumpHeight } = this.body;
    const velocity = new Vector3(right, 0, -forward).clampLength(0, 1).applyAxisAngle(UP, this.heading);
    velocity.multiplyScalar(speed * (run ? RUNNING_FACTOR : 1));
    if (jump && this.isGrounded) this.rise = Math.sqrt(2 * GRAVITY * height * jumpHeight);
    const tick = Math.min(LONGEST_TICK, (TICK_REACH * radius) / velocity.length());
    for (let left = Math.min(seconds, LONGEST_MOVE); left > 0; left -= tick) this.tick(Math.min(left, tick), velocity);
    if (this.feet.y < this.world.bounds.min.y - DEEPEST_FALL * height) this.feet.copy(this.lastLanding);
  }

  private tick(seconds: number, velocity: Vector3): void {
    const { feet, world } = this;
    const { height, radius, step } = this.body;
    // One who is put down ahead of an endless world waits for the ground to come.
    if (!world.grids.some(({ bounds }) => bounds.containsPoint(feet.clone().setY(bounds.min.y)))) return;
    this.rise = Math.max(-FASTEST_FALL * height, this.rise - GRAVITY * height * seconds);
    const fall = this.rise * seconds;
    const goal = above(feet, fall).addScaledVector(velocity, seconds);
    const push = this.overlap(goal);
    if (push.y < -push.length() / 2) this.rise = Math.min(0, this.rise);
    goal.add(push.setY(Math.min(0, push.y)));
    const { min, max } = world.bounds.expandByVector(new Vector3(-radius, Infinity, -radius));
    goal.clamp(min, max);
    feet.add(allowedMove(world, feet, goal.clone().sub(feet).setY(0), this.keepsToWays)).setY(goal.y);

    // One who is on the ground follows it down a step; one in the air has to reach it.
    const floor = this.rise > 0 ? -Infinity : this.floorWithin(feet, Math.max(step, -fall), this.isGrounded ? step : 0);
    this.isGrounded = floor > -Infinity;
    if (this.isGrounded) {
      feet.y = floor;
      this.rise = 0;
    }
    if (this.keepsToWays) this.catchFall();
  }

  /** A floor may end within its cell, as a balcony's does. One who drops off the ways there is put back. */
  private catchFall(): void {
    const isOnWay = wayBelow(this.world, this.feet) !== undefined;
    if (isOnWay && this.isGrounded) this.lastFooting = this.feet.clone();
    if (isOnWay || !this.lastFooting) return;
    this.feet.copy(this.lastFooting);
    this.rise = 0;
  }

  /** The body hovers a step above the feet, so that stairs pass under it. */
  private overlap(feet: Vector3): Vector3 {
    const { height, radius, step } = this.body;
    const low = step + radius;
    return this.solids.push(new Line3(above(feet, low), above(feet, Math.max(low, height - radius))), radius);
  }

  private floorWithin(feet: Vector3, up: number, down: number): number {
    const from = above(feet, up);
    const drop = (spot: Vector3): number =>
      this.solids.cast(from.clone().addScaledVector(spot, this.body.radius), DOWN, up + down);
    return from.y - Math.min(...SOLE.map(drop));
  }

  /** The way with the widest view. */
  private bestHeading(): number {
    const far = SIGHT * this.body.height;
    const views = HEADINGS.map((heading) => this.solids.cast(this.eyes, facing(heading), far));
    // A street that ends in something is a better sight than open sea.
    const sights = views.map((view) => (view < far ? view : far / 2));
    const widths = sights.map((sight, index) => sight + (sights.at(index - 1) ?? 0) + (sights[index + 1] ?? sights[0]));
    return HEADINGS[widths.indexOf(Math.max(...widths))];
  }

  /** The places on the grid where one might stand, nearest first. */
  private placesNear(point: Vector3Like): Vec3[] {
    const cells = this.world.grids.flatMap((grid) =>
      [...grid.standing.keys()].map((index) => {
        const at = cellPlace(grid.layout.size, index);
        const place = sum(at, grid.origin);
        const isWalkable = Boolean(grid.cell(at)?.walkable.length);
        return { place, isWalkable, distance: grid.gridCenterOf(place).distanceTo(point) };
      }),
    );
    const walkable = cells.filter(({ isWalkable }) => isWalkable);
    return (walkable.length > 0 ? walkable : cells)
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MOST_CELLS_TRIED)
      .map(({ place }) => place);
  }

  private freePlaceAt(place: Vec3): Vector3 | undefined {
    const { grid, cellSize } = this.world;
    const middle = this.world.gridCenterOf(place);
    const corners = grid.floorOf(place).map((corner) => new Vector3(...corner).multiply(cellSize).setY(middle.y));
    const sides = corners.map((corner, index) => corner.clone().lerp(corners[index + 1] ?? corners[0], 0.5));
    const spots = RINGS.flatMap((part) => [...sides, ...corners].map((rim) => middle.clone().lerp(rim, part)));
    const free = [middle, ...spots].flatMap((spot) => this.footholds(spot));
    // The others are the tops of walls, roofs and tables.
    const lowest = Math.min(...free.map(({ y }) => y));
    return free.find(({ y }) => y < lowest + this.body.step / 2);
  }

  /** The dry floors with room to stand that lie above or below a spot half-way up a cell. */
  private footholds(spot: Vector3): Vector3[] {
    const { step, radius } = this.body;
    const { water, height: level = 0 } = this.world.table.surround ?? {};
    const waterline = water ? level + step / 10 : -Infinity;
    const reach = this.world.cellSize.y / 2 + step;
    const from = above(spot, reach);
    const hits = this.solids.hits(from, DOWN, 2 * reach);
    // What lies below the first is a floor only if the ray has come out into the open again, as under a ceiling.
    const isInTheOpen = (index: number): boolean =>
      index === 0 || (hits[index - 1].isFromBehind && hits[index].distance - hits[index - 1].distance > step);
    return hits
      .filter((_, index) => isInTheOpen(index))
      .map(({ distance }) => above(from, -distance))
      .map((feet) => feet.setY(this.floorWithin(feet, step, step)))
      .filter((feet) => feet.y > waterline && this.overlap(feet).length() < 1e-5 * radius);
  }
}

const above = (point: Vector3, height: number): Vector3 => point.clone().addScaledVector(UP, height);
