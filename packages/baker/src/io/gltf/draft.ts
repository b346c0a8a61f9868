import {
  type Accessor,
  Document,
  type ExtensibleProperty,
  Format,
  type GLTF,
  type Material,
  type Mesh,
  type Node,
  Primitive,
  type PrimitiveTarget,
} from '@gltf-transform/core';
import { MAKER } from '../files/outputs.ts';
import { Binary, type Values, valuesOf } from './binary.ts';
import { copierTo } from './copier.ts';
import { createIO } from './io.ts';

/** A node as glTF writes it, but holding its children outright. */
export type Tree = Omit<GLTF.INode, 'children'> & { children: Tree[] };

/** Changes a mesh's numbers as it is written. */
export interface Reshape {
  attribute(semantic: string, accessor: Accessor, isMorph: boolean): Values;
  indices(primitive: Primitive): Values;
}

const unlessEmpty = <T>(value: T): T | undefined =>
  typeof value === 'object' && (Array.isArray(value) ? value : Object.keys(value ?? {})).length === 0
    ? undefined
    : value;
const unless = (unset: number[], values: number[]): number[] | undefined =>
  values.every((value, at) => value === unset[at]) ? undefined : values;

/**
 * A glTF file in the making, drawn from the nodes and meshes of `source`. Those are written as plain JSON, which is many
 * times faster than building a document of them. Materials and extensions, which are few and intricate, go through a
 * small document on the side.
 */
export class Draft {
  readonly binary = new Binary();
  /** Extensions that are written here, and that a reader must know. */
  readonly required = new Set<string>();
  private readonly meshes: GLTF.IMesh[] = [];
  private readonly meshIndices = new Map<Mesh, number>();
  private readonly materialIndices = new Map<Material, number>();
  private readonly side = new Document();
  private readonly copy = copierTo(this.side);
  /** The definitions whose extensions are to come from the side document's nodes and meshes, in order. */
  private readonly waiting = { nodes: [] as GLTF.IProperty[], meshes: [] as GLTF.IProperty[] };

  constructor(private readonly source: Document) {}

  material(material: Material | null): number | undefined {
    if (!material) return undefined;
    if (!this.materialIndices.has(material)) {
      const copy = this.copy(material);
      this.materialIndices.set(material, this.side.getRoot().listMaterials().indexOf(copy));
    }
    return this.materialIndices.get(material);
  }

  addMesh(definition: GLTF.IMesh): number {
    return this.meshes.push(definition) - 1;
  }

  /** The index of a mesh, which is written once. */
  mesh(mesh: Mesh): number {
    if (!this.meshIndices.has(mesh)) this.meshIndices.set(mesh, this.addMesh(this.meshDefinition(mesh)));
    return this.meshIndices.get(mesh) as number;
  }

  meshDefinition(mesh: Mesh, reshape?: Reshape): GLTF.IMesh {
    const attributesOf = (holder: Primitive | PrimitiveTarget): Record<string, number> =>
      this.attributes(holder.listSemantics(), (semantic) => {
        const accessor = holder.getAttribute(semantic) as Accessor;
        return reshape?.attribute(semantic, accessor, !(holder instanceof Primitive)) ?? valuesOf(accessor);
      });
    const primitives = mesh.listPrimitives().map((primitive) => {
      const own = primitive.getIndices();
      const indices = reshape?.indices(primitive) ?? (own && valuesOf(own));
      const definition: GLTF.IMeshPrimitive = {
        attributes: attributesOf(primitive),
        indices: indices ? this.binary.accessor(indices, 'indices') : undefined,
        material: this.material(primitive.getMaterial()),
        mode: primitive.getMode(),
        targets: unlessEmpty(primitive.listTargets().map(attributesOf)),
        extras: unlessEmpty(primitive.getExtras()),
      };
      if (primitive.listExtensions().length > 0) {
        this.side.createMesh().addPrimitive(this.extendLike(this.side.createPrimitive(), primitive));
        this.waiting.meshes.push(definition);
      }
      return definition;
    });
    return {
      name: mesh.getName() || undefined,
      primitives,
      weights: unlessEmpty(mesh.getWeights()),
      extras: unlessEmpty(mesh.getExtras()),
    };
  }

  /** Writes a primitive's vertex attributes, and gives their indices. */
  attributes(semantics: string[], values: (semantic: string) => Values): Record<string, number> {
    const indices: Record<string, number> = {};
    for (const semantic of semantics)
      indices[semantic] = this.binary.accessor(values(semantic), semantic === 'POSITION' ? 'positions' : 'vertices');
    return indices;
  }

  /** A node with these children, and without its mesh. */
  node(node: Node, children: Tree[]): Tree {
    const tree: Tree = {
      name: node.getName(),
      translation: unless([0, 0, 0], node.getTranslation()),
      rotation: unless([0, 0, 0, 1], node.getRotation()),
      scale: unless([1, 1, 1], node.getScale()),
      weights: unlessEmpty(node.getWeights()),
      extras: unlessEmpty(node.getExtras()),
      children,
    };
    if (node.listExtensions().length > 0) {
      this.extendLike(this.side.createNode(), node);
      this.waiting.nodes.push(tree);
    }
    return tree;
  }

  /** A node with its mesh and all below it. */
  tree(node: Node): Tree {
    const mesh = node.getMesh();
    return Object.assign(
      this.node(
        node,
        node.listChildren().map((child) => this.tree(child)),
      ),
      mesh && { mesh: this.mesh(mesh) },
    );
  }

  private extendLike<T extends ExtensibleProperty>(stub: T, source: T): T {
    for (const extension of source.listExtensions()) stub.setExtension(extension.extensionName, this.copy(extension));
    return stub;
  }

  /** The file's JSON but for its nodes and scenes. Only now are the trees complete. */
  async finish(): Promise<GLTF.IGLTF> {
    const { json, resources } = await createIO().writeJSON(this.side, { format: Format.GLB });
    const { nodes = [], meshes = [], images = [], bufferViews = [] } = json;
    for (const [index, tree] of this.waiting.nodes.entries()) tree.extensions = nodes[index].extensions;
    for (const [index, primitive] of this.waiting.meshes.entries())
      primitive.extensions = meshes[index].primitives[0].extensions;
    const [imageBytes] = Object.values(resources);
    for (const image of images) {
      const { byteOffset = 0, byteLength } = bufferViews[image.bufferView as number];
      image.bufferView = this.binary.view(imageBytes.subarray(byteOffset, byteOffset + byteLength));
    }
    const root = this.source.getRoot();
    for (const { extensionName } of root.listExtensionsUsed())
      if (extensionName === 'KHR_mesh_quantization') this.required.add(extensionName);
    const { accessors, byteLength } = this.binary;
    return {
      ...json,
      asset: { version: '2.0', generator: MAKER, copyright: root.getAsset().copyright },
      extensionsUsed: unlessEmpty([...(json.extensionsUsed ?? []), ...this.required]),
      extensionsRequired: unlessEmpty([...(json.extensionsRequired ?? []), ...this.required]),
      nodes: undefined,
      meshes: unlessEmpty(this.meshes),
      accessors: unlessEmpty(accessors),
      bufferViews: unlessEmpty(this.binary.bufferViews),
      buffers: byteLength > 0 ? [{ byteLength }] : undefined,
    };
  }
}
