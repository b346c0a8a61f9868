import { InputError, type Vec3 } from '#model';
import { FILE_LIMITS } from '../../schema/limits.ts';
import type { Draft, Tree } from './draft.ts';
import { joinGlb } from './glb.ts';

/** A top node of a scene: written once as it is, or repeated at some positions. */
export interface Stamp {
  tree: Tree;
  positions?: Vec3[];
}

/** A node's text without its closing brace, so that its position and children can follow. */
interface Template {
  head: string;
  children: Template[];
}

const sizeOf = ({ children }: Tree): number => children.reduce((sum, child) => sum + sizeOf(child), 1);

const templateOf = (tree: Tree): Template => ({
  head: JSON.stringify({ ...tree, name: tree.name ?? '', children: undefined }).slice(0, -1),
  children: tree.children.map(templateOf),
});

/** Finishes a draft as a GLB with one scene. Its nodes go straight to bytes, so a world of any size needs no object for each. */
export async function writeStamped(
  draft: Draft,
  stamps: Stamp[],
  scene: object,
  at?: Vec3,
): Promise<Uint8Array<ArrayBuffer>> {
  const nodeCount = stamps.reduce((sum, { tree, positions }) => sum + sizeOf(tree) * (positions?.length ?? 1), 0);
  if (nodeCount > FILE_LIMITS.exportNodes)
    throw new InputError(
      `The export needs ${nodeCount} nodes; the limit is ${FILE_LIMITS.exportNodes}. Export it instanced.`,
    );
  const json = await draft.finish();
  const encoder = new TextEncoder();
  const parts: Uint8Array[] = [];
  let [text, written] = ['', 0];
  function stamp({ head, children }: Template, fields = ''): number {
    const below = children.length > 0 ? `,"children":[${children.map((child) => stamp(child))}]` : '';
    text += `${written > 0 ? ',' : ',"nodes":['}${head}${fields}${below}}`;
    if (text.length > 2 ** 16) {
      parts.push(encoder.encode(text));
      text = '';
    }
    return written++;
  }
  const tops = stamps.flatMap(({ tree, positions }) => {
    const template = templateOf(tree);
    return positions?.map((at) => stamp(template, `,"translation":[${at[0]},${at[1]},${at[2]}]`)) ?? stamp(template);
  });
  const roots =
    at && written > 0
      ? [stamp({ head: '{"name":"Window"', children: [] }, `,"translation":[${at}],"children":[${tops}]`)]
      : tops;
  const head = JSON.stringify({ ...json, scene: 0, scenes: [{ ...scene, nodes: written > 0 ? roots : undefined }] });
  const tail = `${text}${written > 0 ? ']' : ''}}`;
  return joinGlb([encoder.encode(head.slice(0, -1)), ...parts, encoder.encode(tail)], draft.binary.parts);
}
