import { type Accessor, Document, type Mesh, Primitive, type TypedArray } from '@gltf-transform/core';
import { bufferOf, type Copy, copierTo, copyExtensions } from '../io/gltf/copier.ts';
import { withFlatNormals } from './flat-normals.ts';
import { memo, type Shape, shapeReader, type Values } from './shapes.ts';

const needsNormals = (primitive: Primitive): boolean =>
  primitive.getMode() === Primitive.Mode.TRIANGLES &&
  !primitive.getAttribute('NORMAL') &&
  !primitive.getMaterial()?.getExtension('KHR_materials_unlit');

/** The document of an exported world, and the making of its meshes from those of a kit. */
export class WorldDocument {
  readonly document = new Document();
  readonly copy: Copy = copierTo(this.document);
  private readonly readShape = shapeReader();
  private readonly shapes = memo<Primitive, Shape>();
  private readonly accessors = memo<TypedArray, Accessor>();
  private readonly meshes = memo<Mesh, Mesh>();

  shapeOf(source: Primitive): Shape {
    return this.shapes(source, () =>
      needsNormals(source) ? withFlatNormals(this.readShape(source)) : this.readShape(source),
    );
  }

  accessor({ array, type, normalized = false }: Values): Accessor {
    return this.accessors(array, () =>
      this.document.createAccessor('', bufferOf(this.document)).setType(type).setArray(array).setNormalized(normalized),
    );
  }

  /** A primitive of this shape, with the material, extensions and extras of `source`. */
  primitive(source: Primitive, { mode, attributes, targets, corners }: Shape): Primitive {
    const material = source.getMaterial();
    const primitive = this.document.createPrimitive().setMode(mode).setExtras(source.getExtras());
    primitive
      .setMaterial(material && this.copy(material))
      .setIndices(this.accessor({ array: corners, type: 'SCALAR' }));
    for (const [semantic, values] of Object.entries(attributes))
      primitive.setAttribute(semantic, this.accessor(values));
    for (const [index, own] of source.listTargets().entries()) {
      const target = this.document.createPrimitiveTarget(own.getName());
      for (const [semantic, values] of Object.entries(targets[index]))
        target.setAttribute(semantic, this.accessor(values));
      primitive.addTarget(target);
    }
    return copyExtensions(primitive, source, this.copy);
  }

  /** A new mesh like `source`, under the same name, since Godot reads a mesh's job from its name too. */
  reshaped(source: Mesh, reshape: (shape: Shape) => Shape): Mesh {
    const mesh = this.document
      .createMesh(source.getName())
      .setWeights(source.getWeights())
      .setExtras(source.getExtras());
    for (const primitive of source.listPrimitives())
      mesh.addPrimitive(this.primitive(primitive, reshape(this.shapeOf(primitive))));
    return copyExtensions(mesh, source, this.copy);
  }

  /** The one mesh that stands for `source` as it is. */
  mesh(source: Mesh): Mesh {
    return this.meshes(source, () => this.reshaped(source, (shape) => shape));
  }
}
