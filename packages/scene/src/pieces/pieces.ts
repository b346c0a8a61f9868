import { Group, Line, Mesh, type Object3D, Points, Texture } from 'three';
import { InputError } from '#model';
import { nameOf, type Piece, readPiece, type Surface } from './piece.ts';

/** A kit's models, by the names that its table gives them. Any number of worlds may share them. */
export class Pieces {
  private readonly nodes: Map<string, Object3D>;
  private readonly plain = new Map<string, Piece>();
  private readonly mirrored = new Map<string, Piece>();

  /** Each child of `root` is one piece. */
  constructor(private readonly root: Object3D) {
    root.updateMatrixWorld(true);
    this.nodes = new Map(root.children.map((node) => [nameOf(node), node]));
  }

  /** What a piece, or its mirror image, is made of. The geometry stays the property of this set. */
  get(name: string, mirrored = false): Piece {
    const node = this.nodes.get(name);
    if (!node) throw new InputError(`The models have no piece "${name}". Bake the table and its models together.`);
    const known = mirrored ? this.mirrored : this.plain;
    const piece = known.get(name) ?? readPiece(node, mirrored);
    known.set(name, piece);
    return piece;
  }

  /** The triangles that a piece draws. */
  surfaces(name: string, mirrored = false): Surface[] {
    return this.get(name, mirrored).surfaces;
  }

  /** A piece as ordinary objects, for showing it alone. They need no disposing. */
  object(name: string, mirrored = false): Group {
    const { surfaces, pointsAndLines } = this.get(name, mirrored);
    const group = new Group();
    for (const { geometry, material, Drawer = Mesh } of [...surfaces, ...pointsAndLines])
      group.add(new Drawer(geometry, material));
    return group;
  }

  /** Frees the geometry, materials and textures on the graphics card. */
  dispose(): void {
    for (const { surfaces, pointsAndLines } of [...this.plain.values(), ...this.mirrored.values()])
      for (const { geometry } of [...surfaces, ...pointsAndLines]) geometry.dispose();
    this.root.traverse((node) => {
      if (!(node instanceof Mesh || node instanceof Points || node instanceof Line)) return;
      for (const value of Object.values(node.material)) if (value instanceof Texture) value.dispose();
      node.material.dispose();
    });
  }
}
