import type { Mesh, Node } from '@gltf-transform/core';
import { byAxis, type Frame, hasEngineName, turnPoint } from '#model';
import { copyNode } from '../io/gltf/copier.ts';
import { isIdentityMatrix } from '../io/gltf/vectors.ts';
import type { Stamp } from '../io/gltf/write-glb.ts';
import type { Group, PlacedModule } from './placements.ts';
import { MIRROR, rotationOf } from './poses.ts';
import { memo, movedBy } from './shapes.ts';
import type { WorldDocument } from './world-document.ts';

const holdsNothing = (node: Node): boolean => !node.getMesh() && node.listChildren().length === 0;

/** Whether a piece's one top node can be the placed node itself, as it usually can. */
const canStandFor = (name: string, node: Node): boolean =>
  isIdentityMatrix(node.getMatrix()) &&
  !holdsNothing(node) &&
  (node.getName() === name || !hasEngineName(node.getName()));

/** Puts a node where its mirror image belongs. Its scale stays, since physics engines do badly with a negative one. */
function mirrorPlace(node: Node): void {
  const [[east, up, south], [x, y, z, w]] = [node.getTranslation(), node.getRotation()];
  node.setTranslation([-east, up, south]).setRotation([x, -y, -z, w]);
}

function stampAt(template: Node, { position, angle, scale }: Frame, children?: Stamp[]): Stamp {
  const rotation = angle === 0 ? undefined : rotationOf(angle);
  return {
    template,
    translation: position,
    rotation,
    scale: scale === 1 ? undefined : [scale, scale, scale],
    children,
  };
}

/** A frame as it lies within that of its module. */
function within(module: Frame, frame: Frame): Frame {
  const offset = byAxis((axis) => frame.position[axis] - module.position[axis]);
  return { ...frame, position: turnPoint(offset, -module.angle), angle: frame.angle - module.angle };
}

/** A node for each module, which holds those of its nodes that `staysNode` picks. A module with none is left out. */
export function moduleNodes(
  target: WorldDocument,
  modules: PlacedModule[],
  staysNode: (node: Node) => boolean,
): Stamp[] {
  const [images, mirror] = [memo<Mesh, Mesh>(), movedBy(MIRROR)];

  function build(source: Node, mirrored: boolean, isWithinKept = false): Node[] {
    const isKept = isWithinKept || staysNode(source);
    const children = source.listChildren().flatMap((child) => build(child, mirrored, isKept));
    if (!isKept && children.length === 0) return [];
    const [node, mesh] = [copyNode(target.document, target.copy, source), source.getMesh()];
    if (mesh && isKept) node.setMesh(mirrored ? images(mesh, () => target.reshaped(mesh, mirror)) : target.mesh(mesh));
    if (mirrored) mirrorPlace(node);
    for (const child of children) node.addChild(child);
    return [node];
  }

  /** One node for a group's pieces. It is empty if none of their nodes stays. */
  function templateOf({ entry: { mirrored = false }, pieces }: Group, name?: string): Node {
    const [main = [], ...others] = pieces.map((piece) => piece.listChildren().flatMap((top) => build(top, mirrored)));
    const isOwnTop = main.length === 1 && canStandFor(name ?? main[0].getName(), main[0]);
    const node = isOwnTop ? main[0] : target.document.createNode(pieces[0]?.getName());
    for (const part of [...main, ...others.flat()]) if (part !== node) node.addChild(part);
    return node.setName(name ?? node.getName());
  }

  function moduleTemplateOf(group: Group): Node {
    const { module, turn, mirrored } = group.entry;
    const node = templateOf(group, module);
    return node.setExtras({ ...node.getExtras(), module, turn, ...(mirrored && { mirrored }), tags: group.tags });
  }

  const [moduleTemplates, pieceTemplates] = [memo<Group, Node>(), memo<Group, Node>()];
  return modules.flatMap(({ group, frame, loose }) => {
    const children = loose
      .map((piece) =>
        stampAt(
          pieceTemplates(piece.group, () => templateOf(piece.group)),
          within(frame, piece.frame),
        ),
      )
      .filter(({ template }) => !holdsNothing(template));
    const template = moduleTemplates(group, () => moduleTemplateOf(group));
    return children.length === 0 && holdsNothing(template) ? [] : stampAt(template, frame, children);
  });
}
