import {
  type Accessor,
  BufferUtils,
  type Document,
  Extension,
  Format,
  type GLTF,
  PropertyType,
  WriterContext,
} from '@gltf-transform/core';
import { aligned } from './glb.ts';
import { createIO } from './io.ts';

/** What the files written here give as their maker. */
export const GENERATOR = 'Mortise';

const { ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER } = WriterContext.BufferViewUsage;

/** The least and the greatest of each coordinate. */
function boundsOf(accessor: Accessor): { min: number[]; max: number[] } {
  const values = accessor.getArray() ?? [];
  const [min, max] = [[...values.slice(0, 3)], [...values.slice(0, 3)]];
  for (let at = 3; at < values.length; at += 3)
    for (let axis = 0; axis < 3; axis++) {
      const value = values[at + axis];
      if (value < min[axis]) min[axis] = value;
      else if (value > max[axis]) max[axis] = value;
    }
  return { min, max };
}

/**
 * Takes over the accessors whose bytes can go into the file as they are. glTF Transform would write them one number
 * at a time, which is most of the cost of a large export. This is a hook for writing, and leaves no trace in the file.
 */
class WholeAccessors extends Extension {
  static override EXTENSION_NAME = 'MORTISE_whole_accessors';
  override readonly extensionName = WholeAccessors.EXTENSION_NAME;
  override readonly prewriteTypes = [PropertyType.ACCESSOR];
  readonly taken: { definition: GLTF.IAccessor; bytes: Uint8Array; target?: number }[] = [];

  override prewrite(context: WriterContext): this {
    const { accessors = [] } = context.jsonDoc.json;
    for (const accessor of this.document.getRoot().listAccessors()) {
      const [array, usage] = [accessor.getArray(), context.getAccessorUsage(accessor)];
      const needsPadding =
        (accessor.getElementSize() * accessor.getComponentSize()) % 4 > 0 && usage !== ELEMENT_ARRAY_BUFFER;
      if (!array || needsPadding || accessor.getSparse()) continue;
      const isPosition = this.document
        .getGraph()
        .listParentEdges(accessor)
        .some((edge) => edge.getAttributes().key === 'POSITION');
      const definition: GLTF.IAccessor = {
        type: accessor.getType(),
        componentType: accessor.getComponentType(),
        count: accessor.getCount(),
        normalized: accessor.getNormalized() || undefined,
        ...(isPosition && boundsOf(accessor)),
      };
      context.accessorIndexMap.set(accessor, accessors.push(definition) - 1);
      const target =
        usage === ARRAY_BUFFER || usage === ELEMENT_ARRAY_BUFFER ? WriterContext.USAGE_TO_TARGET[usage] : undefined;
      this.taken.push({ definition, bytes: BufferUtils.toView(array), target });
    }
    return this;
  }

  read = (): this => this;
  write = (): this => this;
}

/** A document as the JSON of a GLB, and the parts of its binary chunk. */
export async function writeGltf(document: Document): Promise<{ json: GLTF.IGLTF; binary: Uint8Array[] }> {
  const hook = document.createExtension(WholeAccessors);
  const written = createIO().registerExtensions([WholeAccessors]).writeJSON(document, { format: Format.GLB });
  hook.dispose();
  const { json, resources } = await written;
  const binary: Uint8Array[] = Object.values(resources);
  let byteLength = binary[0]?.length ?? 0;
  for (const { definition, bytes, target } of hook.taken) {
    const byteOffset = aligned(byteLength);
    binary.push(new Uint8Array(byteOffset - byteLength), bytes);
    json.bufferViews ??= [];
    definition.bufferView = json.bufferViews.push({ buffer: 0, byteOffset, byteLength: bytes.length, target }) - 1;
    byteLength = byteOffset + bytes.length;
  }
  const extensions = json.extensionsUsed?.filter((name) => name !== hook.extensionName);
  json.extensionsUsed = extensions?.length ? extensions : undefined;
  json.buffers = byteLength > 0 ? [{ byteLength }] : undefined;
  for (const scene of json.scenes ?? []) if (scene.nodes.length === 0) Object.assign(scene, { nodes: undefined });
  json.asset.generator = GENERATOR;
  return { json, binary };
}
