import { byKey, type Face, isSide, type Side } from './faces.ts';
import type { Vec3 } from './places.ts';
import type { Tiling, Vec2 } from './tiling.ts';

/** How a module stands: reflected east to west if `mirrored`, then turned anticlockwise as seen from above. */
export interface Pose {
  turn: number;
  mirrored?: boolean;
}

/** Sines are rounded, so that quarter turns are exact and every JavaScript engine agrees. */
const SINE_STEPS = 2 ** 40;
const rounded = (sine: number): number => Math.round(sine * SINE_STEPS) / SINE_STEPS;

/** A point after `scale.x = -1`, if it is mirrored, and then `rotation.y = angle`. */
export function turnPoint([x, y, z]: Vec3, angle: number, mirrored = false): Vec3 {
  const [cos, sin] = [rounded(Math.cos(angle)), rounded(Math.sin(angle))];
  const east = mirrored ? -x : x;
  // Adding 0 turns -0 into 0.
  return [east * cos + z * sin + 0, y, z * cos - east * sin + 0];
}

/** One cell: its faces and corners, and what turning and mirroring do to them. */
export class CellShape {
  /** Every face. A face's number is its index here. */
  readonly faces: readonly Face[];
  /** The upright faces, clockwise as seen from above. `sides[i]` runs from corner `i` to the next. */
  readonly sides: readonly Side[];
  /** One of each two faces that touch. Rules list pairs for these, and the others follow. */
  readonly forwardFaces: readonly Face[];
  /** By a face's number, the number of the neighbour's face that touches it. */
  readonly oppositeNumbers: readonly number[];
  readonly turns: readonly number[];
  /** The corners' names, clockwise as seen from above. */
  readonly corners: readonly string[];
  /** Where each corner lies from the cell's centre, in cells. */
  readonly outline: readonly Vec2[];
  /** The corner that mirroring swaps with the first. */
  private readonly firstCornerImage: number;

  constructor(protected readonly tiling: Tiling) {
    this.faces = tiling.faces;
    this.sides = tiling.sides;
    this.oppositeNumbers = this.faces.map((face) => this.faces.indexOf(this.opposite(face)));
    this.forwardFaces = this.faces.filter((_, number) => number <= this.oppositeNumbers[number]);
    this.turns = [...this.sides.keys()];
    this.corners = Object.keys(tiling.corners);
    this.outline = Object.values(tiling.corners);
    const [firstX, firstZ] = this.outline[0];
    this.firstCornerImage = this.outline.findIndex(([x, z]) => x === -firstX && z === firstZ);
  }

  /** A record with one value for each face of this cell, and none for the faces of other grids. */
  byFace<T>(value: (face: Face) => T): Record<Face, T> {
    return byKey(this.faces, value);
  }

  /** The neighbour's face that touches this one. */
  opposite(face: Face): Face {
    if (isSide(face)) return this.tiling.opposite[face] as Side;
    return face === 'top' ? 'bottom' : 'top';
  }

  /** Any whole number of turns, as one of `turns`. */
  wrapTurn(turn: number): number {
    const count = this.turns.length;
    return ((turn % count) + count) % count;
  }

  /** The `rotation.y` of a turn. */
  angleOf(turn: number): number {
    return (2 * Math.PI * turn) / this.turns.length;
  }

  /** The pose of something that stood in the `first` pose and was `then` mirrored and turned further. */
  compose(first: Pose, then: Pose): Required<Pose> {
    return {
      turn: this.wrapTurn(then.turn + (then.mirrored ? -first.turn : first.turn)),
      mirrored: !first.mirrored !== !then.mirrored,
    };
  }

  /** The pose that undoes this one. */
  invert({ turn, mirrored = false }: Pose): Required<Pose> {
    return { turn: mirrored ? turn : this.wrapTurn(-turn), mirrored };
  }

  /** Where a module's own corner comes to lie in this pose. */
  poseCorner(corner: number, { turn, mirrored }: Pose): number {
    return this.wrapTurn((mirrored ? this.firstCornerImage - corner : corner) - turn);
  }

  /** The way that a module's own face points in this pose. */
  poseFace(face: Face, pose: Pose): Face {
    if (!isSide(face)) return face;
    const [start, end] = this.cornersOf(face);
    return this.sides[this.poseCorner(pose.mirrored ? end : start, pose)];
  }

  /** The module's own face that points this way in this pose. */
  ownFace(pointing: Face, pose: Pose): Face {
    return this.poseFace(pointing, this.invert(pose));
  }

  /** Where a point of a module, measured from the axis that it turns about, lies in this pose. */
  posePoint(point: Vec3, { turn, mirrored }: Pose): Vec3 {
    return turnPoint(point, this.angleOf(turn), mirrored);
  }

  /** The turn that carries one side to another. */
  turnBetween(from: Side, to: Side): number {
    return this.wrapTurn(this.sides.indexOf(from) - this.sides.indexOf(to));
  }

  /** Whether this turn swaps the two ways that a flippable socket can lie on a top or a bottom. */
  swapsFootprint(turn: number): boolean {
    return this.turns.length % 2 === 0 && turn % 2 === 1;
  }

  /** The corners at the ends of a side, clockwise. The side that touches it has the same two the other way round. */
  cornersOf(side: Side): [start: number, end: number] {
    const start = this.sides.indexOf(side);
    return [start, this.wrapTurn(start + 1)];
  }

  /** Where the middle of a face lies from the cell's centre, in cells. */
  faceCentre(face: Face): Vec3 {
    if (!isSide(face)) return [0, face === 'top' ? 0.5 : -0.5, 0];
    const [start, end] = this.cornersOf(face).map((corner) => this.outline[corner]);
    return [(start[0] + end[0]) / 2, 0, (start[1] + end[1]) / 2];
  }

  /** The direction that a face looks in, of length 1. */
  normal(face: Face): Vec3 {
    const centre = this.faceCentre(face);
    const length = Math.hypot(...centre);
    return centre.map((value) => value / length) as Vec3;
  }
}
