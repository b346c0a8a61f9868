import type { Document, Mesh, Node } from '@gltf-transform/core';
import type { Copy } from '../gltf/copier.ts';
import { copyNode, isIdentity } from '../gltf/models.ts';
import { movedMesh } from './geometry.ts';
import { hasEngineName, mustStayNode } from './markers.ts';
import { type Group, MIRROR, ROTATIONS } from './placements.ts';

/**
 * Returns a function that makes the nodes to repeat at each of a group's positions. With `isBatched`, these are only
 * the ones that batching leaves out, and there may be none.
 */
export function templater(target: Document, copy: Copy, isBatched: boolean): (group: Group) => Node | undefined {
  // Mirror images get meshes of their own, since physics engines do badly with a negative scale.
  const images = new Map<Mesh, Mesh>();
  function imageOf(mesh: Mesh): Mesh {
    if (!images.has(mesh))
      images.set(mesh, movedMesh(target, copy, mesh, MIRROR).setName(`${mesh.getName()}.mirrored`));
    return images.get(mesh) as Mesh;
  }

  function build(source: Node, mirrored: boolean, isWithinKept: boolean): Node[] {
    const isKept = isWithinKept || mustStayNode(source);
    const children = source.listChildren().flatMap((child) => build(child, mirrored, isKept));
    if (!isKept && children.length === 0) return [];
    const node = copyNode(target, copy, source);
    const mesh = source.getMesh();
    if (mesh && isKept) node.setMesh(mirrored ? imageOf(mesh) : copy(mesh));
    if (mirrored) {
      const [[x, y, z], [i, j, k, w]] = [source.getTranslation(), source.getRotation()];
      node.setTranslation([0 - x, y, z]).setRotation([i, 0 - j, 0 - k, w]);
    }
    for (const child of children) node.addChild(child);
    return [node];
  }

  return ({ entry: { module, turn, mirrored = false }, tags, pieces }) => {
    const [main, ...props] = pieces.map((piece) =>
      piece.listChildren().flatMap((top) => build(top, mirrored, !isBatched)),
    );
    const tops = [main, ...props].flat();
    if (tops.length === 0) return undefined;
    // The usual piece is one plain node, which can be the placed node itself.
    const isPlain =
      main.length === 1 && isIdentity(main[0]) && (main[0].getName() === module || !hasEngineName(main[0]));
    const template =
      isPlain && (main[0].getMesh() || main[0].listChildren().length > 0) ? main[0] : target.createNode();
    for (const top of tops) if (top !== template) template.addChild(top);
    const extras = { ...template.getExtras(), module, turn, ...(mirrored && { mirrored }), tags };
    return template.setName(module).setRotation(ROTATIONS[turn]).setExtras(extras);
  };
}
