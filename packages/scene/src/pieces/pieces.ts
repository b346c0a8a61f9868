import { type BufferGeometry, Group, InstancedMesh, type Material, Matrix4, Mesh, type Object3D, Texture } from 'three';
import { InputError } from '#model';
import { transformed } from './geometry.ts';

const MIRROR = new Matrix4().makeScale(-1, 1, 1);

/** Godot's and Unreal's names for a mesh that is there to be bumped into, not seen. */
const COLLISION_ONLY = /[-_$](?:conv)?colonly(?:\.\d+)?$|^U(?:CX|BX|CP|SP)_/i;

/** The triangles of a piece that share a material, measured from the piece's pivot. */
export interface Surface {
  geometry: BufferGeometry;
  material: Material;
}

/** GLTFLoader strips dots and slashes from `name`, and keeps the true one here. */
const nameOf = (node: Object3D): string => node.userData.name ?? node.name;

function matricesOf(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [mesh.matrixWorld];
  return Array.from({ length: mesh.count }, (_, index) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, index * 16).premultiply(mesh.matrixWorld),
  );
}

function surfacesUnder(node: Object3D): Surface[] {
  const own =
    node instanceof Mesh && node.geometry.hasAttribute('position')
      ? matricesOf(node).map((matrix) => ({ geometry: transformed(node.geometry, matrix), material: node.material }))
      : [];
  return [...own, ...node.children.filter((child) => !COLLISION_ONLY.test(nameOf(child))).flatMap(surfacesUnder)];
}

/** A kit's models, by the names that its table gives them. Any number of worlds may share them. */
export class Pieces {
  private readonly nodes: Map<string, Object3D>;
  private readonly plain = new Map<string, Surface[]>();
  private readonly mirrored = new Map<string, Surface[]>();

  /** Each child of `root` is one piece. */
  constructor(private readonly root: Object3D) {
    root.updateMatrixWorld(true);
    this.nodes = new Map(root.children.map((node) => [nameOf(node), node]));
  }

  /** What a piece, or its mirror image, is made of. The geometry stays the property of this set. */
  surfaces(name: string, mirrored = false): Surface[] {
    const known = mirrored ? this.mirrored : this.plain;
    const surfaces = known.get(name) ?? (mirrored ? this.reflect(name) : this.flatten(name));
    known.set(name, surfaces);
    return surfaces;
  }

  /** A piece as ordinary meshes, for showing it alone. They need no disposing. */
  object(name: string, mirrored = false): Group {
    const group = new Group();
    for (const { geometry, material } of this.surfaces(name, mirrored)) group.add(new Mesh(geometry, material));
    return group;
  }

  /** Frees the geometry, materials and textures on the graphics card. */
  dispose(): void {
    for (const { geometry } of [...this.plain.values(), ...this.mirrored.values()].flat()) geometry.dispose();
    this.root.traverse((node) => {
      if (!(node instanceof Mesh)) return;
      for (const value of Object.values(node.material)) if (value instanceof Texture) value.dispose();
      node.material.dispose();
    });
  }

  private flatten(name: string): Surface[] {
    const node = this.nodes.get(name);
    if (!node) throw new InputError(`The models have no piece "${name}". Bake the table and its models together.`);
    return surfacesUnder(node);
  }

  private reflect(name: string): Surface[] {
    return this.surfaces(name).map(({ geometry, material }) => ({ geometry: transformed(geometry, MIRROR), material }));
  }
}
