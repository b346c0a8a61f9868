import type { Document, Node } from '@gltf-transform/core';
import { InputError, type Vec3 } from '#model';
import { joinGlb } from '../gltf/glb.ts';
import { writeGltf } from '../gltf/write-gltf.ts';
import { FILE_LIMITS } from '../kit/limits.ts';

/** A node, with all below it, to repeat at some positions. */
export interface Stamp {
  template: Node;
  positions: Vec3[];
}

const treeSize = (node: Node): number => node.listChildren().reduce((sum, child) => sum + treeSize(child), 1);

/**
 * Writes a GLB whose one scene holds the stamped nodes and no others. They go straight to text: a glTF Transform node
 * for each would take a hundred times as long.
 */
export async function writeStamped(
  document: Document,
  stamps: Stamp[],
  scene: object,
): Promise<Uint8Array<ArrayBuffer>> {
  const nodeCount = stamps.reduce((sum, { template, positions }) => sum + treeSize(template) * positions.length, 0);
  if (nodeCount > FILE_LIMITS.exportNodes)
    throw new InputError(
      `The export needs ${nodeCount} nodes; the limit is ${FILE_LIMITS.exportNodes}. Export it instanced.`,
    );
  const indices = new Map(
    document
      .getRoot()
      .listNodes()
      .map((node, index) => [node, index]),
  );
  const { json, binary } = await writeGltf(document);
  const { nodes: templates = [], ...rest } = json;
  // Each node's text lacks its closing brace, so that its position and children can follow.
  const heads = templates.map(({ children: _, name = '', ...node }) => JSON.stringify({ name, ...node }).slice(0, -1));

  const encoder = new TextEncoder();
  const parts: Uint8Array[] = [];
  let [text, written] = ['', 0];
  function stamp(index: number, fields = ''): number {
    const children = templates[index].children?.map((child) => stamp(child));
    text += `${written > 0 ? ',' : ',"nodes":['}${heads[index]}${fields}${children ? `,"children":[${children}]` : ''}}`;
    if (text.length > 2 ** 16) {
      parts.push(encoder.encode(text));
      text = '';
    }
    return written++;
  }
  const tops = stamps.flatMap(({ template, positions }) =>
    positions.map(([x, y, z]) => stamp(indices.get(template) as number, `,"translation":[${x},${y},${z}]`)),
  );
  const head = JSON.stringify({
    ...rest,
    scene: 0,
    scenes: [{ ...scene, nodes: written > 0 ? tops : undefined }],
  });
  const tail = `${text}${written > 0 ? ']' : ''}}`;
  return joinGlb([encoder.encode(head.slice(0, -1)), ...parts, encoder.encode(tail)], binary);
}
