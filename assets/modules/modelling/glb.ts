import { Document, type Material, NodeIO, type Primitive, PropertyType, VertexLayout } from '@gltf-transform/core';
import { KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { dedup } from '@gltf-transform/functions';
import { Color as Rgb, Triangle, Vector3 } from 'three';
import type { Vec3 } from '#model';
import { type Color, type Triangle as Facet, Shape } from './shape.ts';

/** One shape, or several layers. A layer that recurs in other models is stored once. */
export type Model = Shape | Shape[];

const toMillimetres = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** Leaves the normals out, which in glTF means flat shading and lets faces share their corners. */
function primitiveOf(document: Document, shape: Shape): Primitive {
  const [positions, colors, indices]: number[][] = [[], [], []];
  const known = new Map<string, number>();
  for (const triangle of shape.triangles) {
    const points = triangle.map(({ at }) => at.map(toMillimetres));
    if (new Triangle(...points.map((point) => new Vector3(...point))).getArea() < 1e-7) continue;
    for (const [corner, { color }] of triangle.entries()) {
      const key = `${points[corner]} ${color}`;
      if (!known.has(key)) {
        known.set(key, known.size);
        positions.push(...points[corner]);
        colors.push(...new Rgb(color).toArray().map((channel) => Math.round(channel * 255)));
      }
      indices.push(known.get(key) as number);
    }
  }
  return document
    .createPrimitive()
    .setAttribute('POSITION', document.createAccessor().setType('VEC3').setArray(new Float32Array(positions)))
    .setAttribute(
      'COLOR_0',
      document.createAccessor().setType('VEC3').setArray(new Uint8Array(colors)).setNormalized(true),
    )
    .setIndices(document.createAccessor().setArray(new Uint16Array(indices)));
}

/** A GLB with one named node for each model, laid out in rows `spacing` apart for whoever opens it in an editor. */
export async function writeModels(
  models: Map<Model, string>,
  spacing: number,
  glowing: Color[] = [],
): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  const scene = document.createScene();
  const paint = document.createMaterial('paint').setMetallicFactor(0).setRoughnessFactor(0.9);
  const glow = document.createMaterial('glow');
  if (glowing.length)
    glow.setExtension('KHR_materials_unlit', document.createExtension(KHRMaterialsUnlit).createUnlit());
  else glow.dispose();
  const materialOf = (facet: Facet): Material => (facet.every(({ color }) => glowing.includes(color)) ? glow : paint);
  const columns = Math.ceil(Math.sqrt(models.size));
  for (const [index, [model, name]] of [...models].entries()) {
    const mesh = document.createMesh();
    for (const layer of [model].flat())
      for (const material of [paint, glow]) {
        const facets = layer.triangles.filter((facet) => materialOf(facet) === material);
        if (facets.length) mesh.addPrimitive(primitiveOf(document, new Shape(facets)).setMaterial(material));
      }
    const place: Vec3 = [(index % columns) * spacing, 0, Math.floor(index / columns) * spacing];
    scene.addChild(document.createNode(name).setMesh(mesh).setTranslation(place));
  }
  document.getRoot().setDefaultScene(scene).getAsset().generator = 'Mortise';
  await document.transform(dedup({ propertyTypes: [PropertyType.ACCESSOR] }));
  return new NodeIO()
    .registerExtensions([KHRMaterialsUnlit])
    .setVertexLayout(VertexLayout.SEPARATE)
    .writeBinary(document);
}
