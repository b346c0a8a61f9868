import { CellShape, type Pose, turnPoint } from './cell-shape.ts';
import { type Face, type MapSide, SIDES_BY_AXIS } from './faces.ts';
import { type Box, byAxis, clipBox, type Vec3 } from './places.ts';
import type { GridName, LevelAxis, Tiling } from './tiling.ts';

const ORIGIN: Vec3 = [0, 0, 0];

/** The neighbour's centre lies as far beyond the middle of a face as the cell's own lies before it. */
function stepThrough(tiling: Tiling, [x, , z]: Vec3, [east, up, south]: Vec3): Vec3 {
  const [centreX, centreZ] = tiling.centre(x, z);
  const reach = tiling.isReversed(x, z) ? -2 : 2;
  const [column, row] = tiling.cellAt(centreX + reach * east, centreZ + reach * south);
  return [column - x, 2 * up, row - z];
}

/**
 * Cells of one shape without end: which lies beside which, and where. A place is a cell's `[x, y, z]`, and may be
 * negative. A point is measured in cells; multiply it by `scaleOf(cellSize)` for a scene.
 */
export class Grid extends CellShape {
  readonly name: GridName;
  /** The pattern of cells repeats after so many along each axis, so a map that wraps needs a multiple of it. */
  readonly period: Vec3;
  /** Along each axis, how many places the length of one cell spans. */
  readonly placesPerCell: Vec3;
  /** A place for each phase: each way that a cell can lie in the pattern. */
  readonly phases: Vec3[] = [];
  /** Whether one pattern of cells repeats without end, as that of a plan does not. */
  readonly isPeriodic: boolean = true;
  /** By phase and face number, the step to the neighbour. */
  readonly steps: Vec3[][];

  constructor(tiling: Tiling) {
    super(tiling);
    const [periodX, periodZ] = tiling.period;
    this.name = tiling.name;
    this.period = [periodX, 1, periodZ];
    this.placesPerCell = [tiling.columnsPerCell, 1, 1];
    for (let z = 0; z < periodZ; z++) for (let x = 0; x < periodX; x++) this.phases.push([x, 0, z]);
    this.steps = this.phases.map((at) => this.faces.map((face) => stepThrough(tiling, at, this.faceCentre(face))));
  }

  /** Only a plan has this, since its places say nothing of what is near. */
  quadsNear?(quad: number, rings: number): number[];

  phaseOf(x: number, z: number): number {
    const [periodX, , periodZ] = this.period;
    return Math.abs(z % periodZ) * periodX + Math.abs(x % periodX);
  }

  /** The place through a face. */
  step(at: Vec3, face: Face): Vec3 {
    const step = this.steps[this.phaseOf(at[0], at[2])][this.faces.indexOf(face)];
    return byAxis((axis) => at[axis] + step[axis]);
  }

  /** Where a face of the cells in this phase has no neighbour at all: the side of the map that it looks out at, if any. */
  gapAt(_phase: number, _face: Face): MapSide | 'absent' | undefined {
    return undefined;
  }

  /** The face through which a straight line of cells runs along an axis, if there is one. */
  faceAlong(axis: number): Face | undefined {
    return this.faces.find((_, face) =>
      this.steps.every((steps) => steps[face].every((step, each) => step === +(each === axis))),
    );
  }

  /** The sides of a map at which this face can point out of it. */
  exitsOf(face: Face): MapSide[] {
    const steps = this.steps.map((ofPhase) => ofPhase[this.faces.indexOf(face)]);
    return SIDES_BY_AXIS.flatMap(([before, after], axis) => [
      ...(steps.some((step) => step[axis] < 0) ? [before] : []),
      ...(steps.some((step) => step[axis] > 0) ? [after] : []),
    ]);
  }

  /** The length of a cell along each axis. A hexagon or a triangle takes its depth from its width. */
  scaleOf([width, height, depth]: Vec3 = [1, 1, 1]): Vec3 {
    return [width, height, this.tiling.stretches ? depth : width];
  }

  /** The middle of a cell, half-way up. */
  centre([x, y, z]: Vec3): Vec3 {
    const [east, south] = this.tiling.centre(x, z);
    return [east, y + 0.5, south];
  }

  /** The place of the cell that holds a point. */
  cellAt([x, y, z]: Vec3): Vec3 {
    const [column, row] = this.tiling.cellAt(x, z);
    return [column, Math.floor(y), row];
  }

  /** The place by which a box of a recipe or an edit knows a cell. Only on a plan is that not the cell's own. */
  placeOnMap(at: Vec3): Vec3 {
    return at;
  }

  /** Boxes of a map's cells that hold all within `reach` cells of the space between two points. */
  boxesNear(size: Vec3, min: Vec3, max: Vec3, reach: number, origin: Vec3 = ORIGIN): Box[] {
    const [low, high] = [this.cellAt(min), this.cellAt(max)];
    const box = { at: byAxis((axis) => low[axis] - origin[axis]), size: byAxis((axis) => high[axis] - low[axis] + 1) };
    // Where rows are staggered, a cell touches some that are two places away.
    return [clipBox(size, box, reach * Math.max(...this.period))];
  }

  /** The `rotation.y` of what stands in a cell in this turn. Every other triangle adds half a circle. */
  angleAt([x, , z]: Vec3, turn = 0): number {
    return this.angleOf(turn) + (this.tiling.isReversed(x, z) ? Math.PI : 0);
  }

  /** Where a point of a module, measured from its cell's centre, lies when it stands at a place in a pose. */
  pointIn(at: Vec3, point: Vec3, { turn, mirrored }: Pose = { turn: 0 }): Vec3 {
    const [centre, offset] = [this.centre(at), turnPoint(point, this.angleAt(at, turn), mirrored)];
    return byAxis((axis) => centre[axis] + offset[axis]);
  }

  /** The corners of a cell's floor, in the order of `corners`. */
  floorOf(at: Vec3): Vec3[] {
    return this.outline.map(([x, z]) => this.pointIn(at, [x, -0.5, z]));
  }

  /** The least and the greatest point of a map. */
  bounds(size: Vec3, origin: Vec3 = ORIGIN): { min: Vec3; max: Vec3 } {
    // The outermost points belong to cells within one period of the map's corners.
    const ends = (axis: number): number[] =>
      [0, this.period[axis] - 1, size[axis] - this.period[axis], size[axis] - 1]
        .filter((at) => at >= 0 && at < size[axis])
        .map((at) => origin[axis] + at);
    const points = ends(0).flatMap((x) => ends(2).flatMap((z) => this.floorOf([x, origin[1], z])));
    const along = (axis: number): number[] => points.map((point) => point[axis]);
    return {
      min: byAxis((axis) => Math.min(...along(axis))),
      max: byAxis((axis) => Math.max(...along(axis)) + (axis === 1 ? size[1] : 0)),
    };
  }

  /** The middle of a multi-cell module, whose parts lie as the cells of a map of its size do. */
  middleOf(size: Vec3): Vec3 {
    if (size[0] === 1 && size[2] === 1) return this.centre([0, (size[1] - 1) / 2, 0]);
    const { min, max } = this.bounds(size);
    return byAxis((axis) => (min[axis] + max[axis]) / 2);
  }

  /** Where a point of a multi-cell module, as it lies unturned at the origin, goes when one `part` stands at a place. */
  pointOfModule(point: Vec3, part: Vec3, at: Vec3, pose: Pose): Vec3 {
    const centre = this.centre(part);
    const offset = byAxis((axis) => point[axis] - centre[axis]);
    return this.pointIn(at, turnPoint(offset, -this.angleAt(part)), pose);
  }

  /** Where the `other` part of a multi-cell module stands when one `part` stands at a place. */
  placeOfPart(other: Vec3, part: Vec3, at: Vec3, pose: Pose): Vec3 {
    return this.cellAt(this.pointOfModule(this.centre(other), part, at, pose));
  }

  /** The mirror image of a place. Along a jagged side of the map, it may lie outside. */
  mirrorPlace(size: Vec3, at: Vec3, axis: LevelAxis): Vec3 {
    const point = this.centre(at);
    point[axis] = 2 * this.tiling.mirrorLine(size, axis) - point[axis];
    return this.cellAt(point);
  }

  /** What mirroring a map does to the pose of a module in it: see `compose`. */
  reflection(axis: LevelAxis): Required<Pose> {
    // From north to south is from east to west and half a circle, which a triangle gets from its new cell.
    const halfCircle = this.turns.length % 2 === 0 ? this.turns.length / 2 : 0;
    return { turn: axis === 0 ? 0 : halfCircle, mirrored: true };
  }
}
