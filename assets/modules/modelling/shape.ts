import { Matrix4, Vector3 } from 'three';
import { byAxis, hashPlace, type Vec3 } from '#model';

/** A point of an outline on the ground, `[x, z]`, or of a profile, `[outward, y]`. */
export type Vec2 = [number, number];

/** A colour as `#rrggbb`. */
export type Color = string;

export interface Vertex {
  at: Vec3;
  color: Color;
}

export type Triangle = [Vertex, Vertex, Vertex];

/** From -1 to 1, and always the same for one seed and point, so that corners which coincide move together. */
export function noise(seed: number, at: Vec3): number {
  return hashPlace(seed, ...byAxis((axis) => Math.round(at[axis] * 200))) / 2 ** 31 - 1;
}

/** Flat-shaded, vertex-coloured triangles. Every method returns a new shape. */
export class Shape {
  readonly triangles: Triangle[];

  constructor(triangles: Triangle[] = []) {
    this.triangles = triangles;
  }

  move(x: number, y: number, z: number): Shape {
    return this.transform(new Matrix4().makeTranslation(x, y, z));
  }

  /** About the upright axis, in quarter turns or parts of one. A turn carries east to north, and south to east. */
  turn(turns: number): Shape {
    return this.transform(new Matrix4().makeRotationY((turns * Math.PI) / 2));
  }

  /** About the x axis, in quarter turns. One carries the top to the south. */
  pitch(turns: number): Shape {
    return this.transform(new Matrix4().makeRotationX((turns * Math.PI) / 2));
  }

  /** About the z axis, in quarter turns. One carries east to the top. */
  roll(turns: number): Shape {
    return this.transform(new Matrix4().makeRotationZ((turns * Math.PI) / 2));
  }

  /** A negative factor mirrors. */
  scale(x: number, y = x, z = x): Shape {
    return this.transform(new Matrix4().makeScale(x, y, z));
  }

  transform(matrix: Matrix4): Shape {
    const moved = this.warp((at) => new Vector3(...at).applyMatrix4(matrix).toArray());
    return matrix.determinant() < 0 ? moved.flip() : moved;
  }

  /** Turns it inside out. */
  flip(): Shape {
    return new Shape(this.triangles.map(([a, b, c]) => [a, c, b]));
  }

  warp(place: (at: Vec3) => Vec3): Shape {
    return this.mapVertices(({ at, color }) => ({ at: place(at), color }));
  }

  /** Shifts each corner by up to `amount`, which may depend on its place: keep it 0 at the cell's faces. */
  roughen(seed: number, amount: number | ((at: Vec3) => number)): Shape {
    const reach = typeof amount === 'number' ? () => amount : amount;
    return this.warp((at) => byAxis((axis) => at[axis] + reach(at) * noise(seed * 3 + axis, at)));
  }

  /** Recolours corner by corner, which gives gradients. */
  paint(colorAt: (at: Vec3, color: Color) => Color): Shape {
    return this.mapVertices(({ at, color }) => ({ at, color: colorAt(at, color) }));
  }

  /** The shape and copies of it at equal angles round the upright axis. */
  around(count: number): Shape {
    return repeat(count, (index) => this.turn((4 * index) / count));
  }

  /** The shape and its mirror image, east to west. */
  paired(): Shape {
    return join(this, this.scale(-1, 1, 1));
  }

  private mapVertices(change: (vertex: Vertex) => Vertex): Shape {
    return new Shape(this.triangles.map(([a, b, c]) => [change(a), change(b), change(c)]));
  }
}

/** Several shapes as one. `false` is skipped, so that a part can be written `hasDoor && door`. */
export const join = (...shapes: (Shape | false)[]): Shape =>
  new Shape(shapes.flatMap((shape) => (shape ? shape.triangles : [])));

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const repeat = (count: number, make: (index: number) => Shape | false): Shape => join(...range(count).map(make));
