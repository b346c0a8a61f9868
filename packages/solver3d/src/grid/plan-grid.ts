import { boxes } from './box.ts';
import type { Pose } from './cell-shape.ts';
import { type Face, isSide, type MapSide, type Side } from './faces.ts';
import { Grid } from './grid.ts';
import { type Box, byAxis, type Vec3 } from './places.ts';
import { type Edge, edgesAcross, type Plan } from './plan.ts';
import { cross, difference, dot, scaled, sum, unit } from './vectors.ts';

/** A side of a quad, and the side of its neighbour that it touches. */
export type Meeting = [own: Side, other: Side];

/** On squares a side touches the opposite one. Round a point with three or five quads it cannot always. */
const faceOfMeeting = ([own, other]: Meeting): Side =>
  other === boxes.opposite[own] ? own : (`${own} to ${other}` as Side);

/** By face, for every side of a plan's cells. */
export const MEETINGS = new Map<Face, Meeting>(
  boxes.sides.flatMap((own) =>
    boxes.sides.map((other): [Face, Meeting] => [faceOfMeeting([own, other]), [own, other]]),
  ),
);

/** The face of a box that a face of a plan's cell is. */
export const plainFace = (face: Face): Face => MEETINGS.get(face)?.[0] ?? face;

/** A quad, and how it must turn to lie in line with the one that a walk began on. */
interface Chart extends Pose {
  quad: number;
}

const NOWHERE = -1;
/** Enough steps of Newton's method for any quad that a module could be bent to. */
const NEWTON_STEPS = 6;
const NUDGE = 1e-4;

/**
 * Columns of boxes on the quads of a plan. A place is `[quad, layer, 0]`. Each way that two sides can touch is a face of
 * its own, so that the solver needs nothing new; a cell has six of those eighteen.
 */
export class PlanGrid extends Grid {
  override readonly isPeriodic = false;
  override readonly period: Vec3;
  override readonly phases: Vec3[];
  override readonly steps: Vec3[][];
  readonly across: (Edge | undefined)[][];
  /** By point, where it lies and the step from there to the next layer, in cells. */
  readonly points: Vec3[];
  private readonly ups: Vec3[];
  private readonly quadsByPoint: number[][];

  constructor(
    readonly plan: Plan,
    readonly cellSize: Vec3 = [1, 1, 1],
  ) {
    const opposite = Object.fromEntries(
      [...MEETINGS].map(([face, [own, other]]) => [face, faceOfMeeting([other, own])]),
    );
    super({ ...boxes, faces: [...new Set([...boxes.faces, ...MEETINGS.keys()])], opposite });
    this.across = edgesAcross(plan);
    this.period = [plan.quads.length, 1, 1];
    this.phases = plan.quads.map((_, quad) => [quad, 0, 0]);
    this.steps = this.phases.map((at) => this.faces.map((face) => difference(this.step(at, face), at)));
    const inCells = (point: Vec3): Vec3 => byAxis((axis) => point[axis] / cellSize[axis]);
    const normals = plan.points.map((): Vec3 => [0, 0, 0]);
    this.quadsByPoint = plan.points.map(() => []);
    for (const [quad, corners] of plan.quads.entries()) {
      for (const point of corners) this.quadsByPoint[point].push(quad);
      const [a, b, c, d] = corners.map((point) => plan.points[point]);
      const normal = unit(cross(difference(d, b), difference(c, a)));
      for (const point of corners) normals[point] = sum(normals[point], normal);
    }
    this.points = plan.points.map(inCells);
    this.ups = normals.map((normal) => inCells(scaled(unit(normal), cellSize[1])));
  }

  override step([quad, layer]: Vec3, face: Face): Vec3 {
    if (!isSide(face)) return [quad, layer + (face === 'top' ? 1 : -1), 0];
    const [own, other] = MEETINGS.get(face) as Meeting;
    const edge = this.across[quad]?.[this.sides.indexOf(own)];
    return [edge && this.sides[edge.side] === other ? edge.quad : NOWHERE, layer, 0];
  }

  override gapAt(quad: number, face: Face): MapSide | 'absent' | undefined {
    if (this.step([quad, 0, 0], face)[0] !== NOWHERE) return undefined;
    if (face !== plainFace(face) || this.across[quad][this.sides.indexOf(face as Side)]) return 'absent';
    const [east, , south] = difference(this.pointIn([quad, 0, 0], this.faceCentre(face)), this.centre([quad, 0, 0]));
    if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
    return south > 0 ? 'south' : 'north';
  }

  override exitsOf(face: Face): MapSide[] {
    if (!isSide(face)) return [face];
    return face === plainFace(face) ? ['west', 'east', 'north', 'south'] : [];
  }

  override faceAlong(axis: number): Face | undefined {
    return axis === 1 ? 'top' : undefined;
  }

  override cornersOf(side: Side): [start: number, end: number] {
    return super.cornersOf(plainFace(side) as Side);
  }

  /** The point at `u` from a quad's west side to its east, `v` from its north side to its south, and a height in layers. */
  pointOn(quad: number, [u, height, v]: Vec3): Vec3 {
    const point: Vec3 = [0, 0, 0];
    const corners = this.plan.quads[quad];
    for (let corner = 0; corner < corners.length; corner++) {
      const [east, south] = this.outline[corner];
      const share = (east > 0 ? u : 1 - u) * (south > 0 ? v : 1 - v);
      const [ground, up] = [this.points[corners[corner]], this.ups[corners[corner]]];
      for (let axis = 0; axis < 3; axis++) point[axis] += share * (ground[axis] + height * up[axis]);
    }
    return point;
  }

  override centre([quad, layer]: Vec3): Vec3 {
    return this.pointOn(quad, [0.5, layer + 0.5, 0.5]);
  }

  override pointIn([quad, layer]: Vec3, point: Vec3, pose: Pose = { turn: 0 }): Vec3 {
    return this.pointOn(quad, sum(this.posePoint(point, pose), [0.5, layer + 0.5, 0.5]));
  }

  /** Walks from one part to the other, first along the module's rows and then down its columns. */
  override placeOfPart(other: Vec3, part: Vec3, [quad, layer]: Vec3, pose: Pose): Vec3 {
    const [east, up, south] = this.posePoint(difference(other, part), pose);
    return [this.walk(quad, east, south).quad, layer + up, 0];
  }

  /** The quad so many cells east and then south of one, as that one lies. A walk ends early at the plan's edge. */
  walk(quad: number, east: number, south: number): Chart {
    const ways = [
      ...Array<Side>(Math.abs(east)).fill(east > 0 ? 'east' : 'west'),
      ...Array<Side>(Math.abs(south)).fill(south > 0 ? 'south' : 'north'),
    ];
    return ways.reduce<Chart>(
      (from, toward) => {
        const edge = this.across[from.quad][this.sides.indexOf(this.ownFace(toward, from) as Side)];
        return edge
          ? { quad: edge.quad, turn: this.turnBetween(this.sides[edge.side], this.opposite(toward) as Side) }
          : from;
      },
      { quad, turn: 0 },
    );
  }

  override placeOnMap(at: Vec3): Vec3 {
    const [x, , z] = this.centre([at[0], 0, 0]);
    return [Math.floor(x), at[1], Math.floor(z)];
  }

  /** Off the plan, the quad is -1. */
  override cellAt(point: Vec3): Vec3 {
    const nearest = this.nearestQuad(point);
    for (const quad of [nearest, ...this.quadsNear(nearest, 2)]) {
      const [u, height, v] = this.locate(quad, point);
      if (Math.min(u, v) >= 0 && Math.max(u, v) <= 1) return [quad, Math.floor(height), 0];
    }
    return [NOWHERE, Math.floor(this.locate(nearest, point)[1]), 0];
  }

  override boxesNear(size: Vec3, min: Vec3, max: Vec3, reach: number): Box[] {
    const span = difference(max, min);
    const rings = reach + 1 + Math.ceil(Math.sqrt(dot(span, span)) / 2);
    return this.quadsNear(this.nearestQuad(scaled(sum(min, max), 0.5)), rings).map((quad) => ({
      at: [quad, 0, 0],
      size: [1, size[1], 1],
    }));
  }

  override bounds([, layers]: Vec3): { min: Vec3; max: Vec3 } {
    const used = [...new Set(this.plan.quads.flat())];
    const all = used.flatMap((point) => [this.points[point], sum(this.points[point], scaled(this.ups[point], layers))]);
    const extreme = (pick: (a: number, b: number) => number): Vec3 =>
      all.reduce((a, b) => byAxis((axis) => pick(a[axis], b[axis])));
    return { min: extreme(Math.min), max: extreme(Math.max) };
  }

  /** The quads that share a point with one, those that share one with them, and so on, this many times. */
  override quadsNear(quad: number, rings: number): number[] {
    const near = new Set([quad]);
    for (let ring = 0, front = [quad]; ring < rings && front.length > 0; ring++) {
      const before = near.size;
      for (const each of front)
        for (const point of this.plan.quads[each]) for (const other of this.quadsByPoint[point]) near.add(other);
      front = [...near].slice(before);
    }
    return [...near].sort((a, b) => a - b);
  }

  private nearestQuad([x, y, z]: Vec3): number {
    let [nearest, least] = [0, Infinity];
    this.plan.quads.forEach(([first], quad) => {
      const point = this.points[first];
      const distance = (point[0] - x) ** 2 + (point[1] - y) ** 2 + (point[2] - z) ** 2;
      if (distance < least) [nearest, least] = [quad, distance];
    });
    return nearest;
  }

  /** Undoes `pointOn`. */
  private locate(quad: number, point: Vec3): Vec3 {
    let guess: Vec3 = [0.5, 0, 0.5];
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const here = this.pointOn(quad, guess);
      const [u, up, v] = [0, 1, 2].map((axis) =>
        difference(this.pointOn(quad, guess.with(axis, guess[axis] + NUDGE) as Vec3), here),
      );
      const miss = scaled(difference(point, here), NUDGE / dot(u, cross(up, v)));
      const next = sum(guess, [dot(miss, cross(up, v)), dot(miss, cross(v, u)), dot(miss, cross(u, up))]);
      // Far outside a quad its map folds over, and it only matters that the point is outside.
      guess = byAxis((axis) => (axis === 1 ? next[axis] : Math.max(-0.25, Math.min(1.25, next[axis]))));
    }
    return guess;
  }
}
