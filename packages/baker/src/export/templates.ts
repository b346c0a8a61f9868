import type { Mesh, Node } from '@gltf-transform/core';
import type { Draft, Tree } from '../io/gltf/draft.ts';
import { movedBy } from './geometry.ts';
import { hasEngineName, mustStayNode } from './markers.ts';
import type { Group } from './placements.ts';
import { MIRROR, ROTATIONS } from './poses.ts';

/**
 * Returns a function that makes the nodes to repeat at each of a group's positions. With `isBatched`, these are only
 * the ones that batching leaves out, and there may be none.
 */
export function templater(draft: Draft, isBatched: boolean): (group: Group) => Tree | undefined {
  // Mirror images get meshes of their own, since physics engines do badly with a negative scale.
  const images = new Map<Mesh, number>();
  const mirror = movedBy(MIRROR);
  function imageOf(mesh: Mesh, node: Node): number | undefined {
    if (!images.has(mesh))
      images.set(
        mesh,
        draft.addMesh({ ...draft.meshDefinition(mesh, mirror), name: `${mesh.getName() || node.getName()}.mirrored` }),
      );
    return images.get(mesh);
  }

  function build(source: Node, mirrored: boolean, isWithinKept: boolean): Tree[] {
    const isKept = isWithinKept || mustStayNode(source);
    const children = source.listChildren().flatMap((child) => build(child, mirrored, isKept));
    if (!isKept && children.length === 0) return [];
    const [tree, mesh] = [draft.node(source, children), source.getMesh()];
    if (mesh && isKept) tree.mesh = mirrored ? imageOf(mesh, source) : draft.mesh(mesh);
    if (mirrored) {
      tree.translation &&= tree.translation.map((value, axis) => (axis === 0 ? -value : value));
      tree.rotation &&= tree.rotation.map((value, axis) => (axis === 1 || axis === 2 ? -value : value));
    }
    return [tree];
  }

  /** Whether a piece's one top node can be the placed node itself, as it usually can. */
  const canStandFor = (module: string, { name = '', translation, rotation, scale, mesh, children }: Tree): boolean =>
    !(translation || rotation || scale) &&
    (mesh !== undefined || children.length > 0) &&
    (name === module || !hasEngineName(name));

  return ({ entry: { module, turn, mirrored = false }, tags, pieces }) => {
    const [main, ...props] = pieces.map((piece) =>
      piece.listChildren().flatMap((top) => build(top, mirrored, !isBatched)),
    );
    if (main.length + props.flat().length === 0) return undefined;
    const tree: Tree = main.length === 1 && canStandFor(module, main[0]) ? main[0] : { children: main };
    tree.children.push(...props.flat());
    const extras = { ...tree.extras, module, turn, ...(mirrored && { mirrored }), tags };
    return Object.assign(tree, { name: module, rotation: turn === 0 ? undefined : ROTATIONS[turn], extras });
  };
}
