import {
  Accessor,
  type Buffer,
  Document,
  type Extension,
  ExtensionProperty,
  type Graph,
  Material,
  type Property,
  PropertyType,
  Texture,
} from '@gltf-transform/core';

/** Copies a property of another document, with all that it refers to. Asked twice, it gives the same copy. */
export type Copy = <T extends Property>(source: T) => T;

/** A GLB has one buffer, which is made when the first data needs it. */
export const bufferOf = (document: Document): Buffer => document.getRoot().listBuffers()[0] ?? document.createBuffer();

/** Extensions that change what core properties may hold, and so leave no property of their own to be found by. */
function impliedExtension(property: Property): string | undefined {
  if (property instanceof Accessor) return 'KHR_mesh_quantization';
  if (!(property instanceof Texture)) return undefined;
  const names = {
    'image/ktx2': 'KHR_texture_basisu',
    'image/webp': 'EXT_texture_webp',
    'image/avif': 'EXT_texture_avif',
  };
  return names[property.getMimeType() as keyof typeof names];
}

/** The same for equal materials or textures, and seldom for others, so that each is compared with few. */
function fingerprintOf(source: Material | Texture | null): string {
  if (source instanceof Texture)
    return `${source.getName()} ${source.getImage()?.length} ${source.getImage()?.subarray(-32)}`;
  if (!source) return '';
  const factors = [source.getBaseColorFactor(), source.getMetallicFactor(), source.getRoughnessFactor()];
  return `${source.getName()} ${factors} ${fingerprintOf(source.getBaseColorTexture())}`;
}

/**
 * Copies into `target`, whose one buffer takes all data. Equal materials and equal textures become one, since packs
 * repeat them in every file. (glTF Transform's own copier comes with a native image library, which is slow to load.)
 */
export function copierTo(target: Document): Copy {
  const copies = new Map<Property, Property>();
  const shared = new Map<string, Property[]>();
  const used = new Set<string>();

  function declare(source: Property, name: string | undefined): void {
    if (name === undefined || used.has(name)) return;
    const extensions = Document.fromGraph(source.getGraph())?.getRoot().listExtensionsUsed();
    const extension = extensions?.find((each) => each.extensionName === name);
    if (!extension) return;
    used.add(name);
    target
      .createExtension(extension.constructor as new (document: Document) => Extension)
      .setRequired(extension.isRequired());
  }

  function create(source: Property): Property {
    if (source.propertyType === PropertyType.BUFFER) return bufferOf(target);
    const fingerprint = (source instanceof Material || source instanceof Texture) && fingerprintOf(source);
    const alike = (fingerprint && shared.get(fingerprint)) || [];
    const twin = alike.find((other) => other.equals(source));
    if (twin) return twin;
    declare(source, source instanceof ExtensionProperty ? source.extensionName : impliedExtension(source));
    const made = new (source.constructor as new (graph: Graph<Property>) => Property)(target.getGraph());
    made.copy(source, copy);
    if (made instanceof Accessor) made.setBuffer(bufferOf(target));
    if (made instanceof Texture) bufferOf(target);
    if (fingerprint) shared.set(fingerprint, [...alike, made]);
    return made;
  }

  function copy<T extends Property>(source: T): T {
    // A material copies its texture settings itself.
    if (source.propertyType === PropertyType.TEXTURE_INFO) return source;
    if (!copies.has(source)) copies.set(source, create(source));
    return copies.get(source) as T;
  }
  return copy;
}
