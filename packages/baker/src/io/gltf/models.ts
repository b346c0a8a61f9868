import { Document, type Node } from '@gltf-transform/core';
import { foreignExtras, owningModule } from '../../schema/extras.ts';
import { type Kit, type KitModule, pieceName, sourcesOf } from '../../schema/kit.ts';
import { type Files, filesOf, filesUnder, type Warn } from '../files/files.ts';
import { folderOf } from '../files/paths.ts';
import { type Copy, copierTo } from './copier.ts';
import { Draft } from './draft.ts';
import { hasMesh, type ModelFile, nodeNamed, readModelFile } from './model-file.ts';
import { foldedShifts } from './quantised/shifts.ts';
import { readGltf } from './read-gltf.ts';
import { writeStamped } from './stamp.ts';
import { withImages } from './with-images.ts';

/**
 * Every piece of a kit, decoded. Its one scene has a node for each, named by `pieceName` and with no transform of its
 * own; below that are the artist's nodes, under their own names.
 */
export type Models = Document;

/** The pieces by name. */
export const piecesOf = (models: Models): Map<string, Node> =>
  new Map(
    models
      .getRoot()
      .listScenes()[0]
      ?.listChildren()
      .map((piece) => [piece.getName(), piece]),
  );

const placeLike = (node: Node, source: Node): Node =>
  node.setTranslation(source.getTranslation()).setRotation(source.getRotation()).setScale(source.getScale());

/** Copies a node with its mesh and its children, but for those `skipped`. Cameras, skins and animations stay behind. */
function copyTree(target: Document, copy: Copy, source: Node, skipped?: Set<Node>): Node {
  const mesh = source.getMesh();
  const node = placeLike(target.createNode(source.getName()), source).setMesh(mesh && copy(mesh));
  node.setExtras(foreignExtras(source)).setWeights(source.getWeights());
  for (const extension of source.listExtensions()) node.setExtension(extension.extensionName, copy(extension));
  for (const child of source.listChildren())
    if (!skipped?.has(child)) node.addChild(copyTree(target, copy, child, skipped));
  return node;
}

/** The node whose place on the table is dropped. A prop within a module keeps its own place in that module. */
const anchorOf = ({ contentNodes }: ModelFile, node: Node): Node =>
  (contentNodes.has(node) && owningModule(node)) || node;

/** A node lifted off the artist's table: it keeps how it and its ancestors are turned and scaled, but not where they stand. */
function lift(target: Document, copy: Copy, file: ModelFile, source: Node): Node {
  const anchor = anchorOf(file, source);
  let top = copyTree(target, copy, source, file.contentNodes);
  let isPastAnchor = anchor === source;
  if (isPastAnchor) top.setTranslation([0, 0, 0]);
  for (let above = source.getParentNode(); above; above = above.getParentNode()) {
    isPastAnchor ||= above === anchor;
    const holder = placeLike(target.createNode(), above);
    if (isPastAnchor) holder.setTranslation([0, 0, 0]);
    if (isIdentityMatrix(holder.getMatrix())) holder.dispose();
    else top = holder.addChild(top);
  }
  return top;
}

export const isIdentityMatrix = (matrix: number[]): boolean =>
  matrix.every((value, at) => value === (at % 5 === 0 ? 1 : 0));

/** A camera or a lamp that only stands beside the model. */
const isStagecraft = (node: Node): boolean =>
  !hasMesh(node) &&
  (Boolean(node.getCamera() ?? node.getExtension('KHR_lights_punctual')) || node.listChildren().some(isStagecraft));

/** The nodes of each quantised file that a kit names, and whose own translation is dropped, each with its module. */
function liftedNodes(kit: Kit, files: Map<string, ModelFile>): Map<ModelFile, Map<Node, KitModule>> {
  const quantised = [...files.values()].filter(({ document }) => document.hasExtension('KHR_mesh_quantization'));
  const lifted = new Map(quantised.map((file) => [file, new Map<Node, KitModule>()]));
  if (lifted.size === 0) return lifted;
  for (const module of Object.values(kit.modules))
    for (const source of sourcesOf(module)) {
      const file = files.get(source.model ?? '');
      const node = file && source.node !== undefined && nodeNamed(file, source.node, 'The kit');
      if (!node || anchorOf(file, node) !== node) continue;
      // A prop has its module's cells, but not its faces.
      lifted.get(file)?.set(node, module.props?.includes(source) ? { size: module.size, sockets: {} } : module);
    }
  return lifted;
}

/** Gathers the pieces that a kit names from its opened files, which are of no further use afterwards. */
export function collectModels(kit: Kit, files: Map<string, ModelFile>, warn: Warn): Models {
  const shifts = new Map(
    [...liftedNodes(kit, files)].flatMap(([file, nodes]) => [...foldedShifts(file, nodes, kit, warn)]),
  );
  // A kit of one file keeps that file's document, and so is spared copying every mesh.
  const adopted = files.size === 1 ? [...files.values()][0].document : undefined;
  const models = adopted ?? new Document();
  for (const own of models.getRoot().listScenes()) own.dispose();
  const scene = models.createScene();
  const copy: Copy = adopted ? (property) => property : copierTo(models);
  const sources = Object.values(kit.modules).flatMap(sourcesOf);
  for (const [name, source] of new Map(sources.map((each) => [pieceName(each), each]))) {
    const file = files.get(source.model ?? '');
    if (!file) continue;
    const piece = models.createNode(name);
    scene.addChild(piece);
    if (source.node === undefined) {
      for (const root of file.roots) if (!isStagecraft(root)) piece.addChild(copyTree(models, copy, root));
      continue;
    }
    const node = nodeNamed(file, source.node, 'The kit');
    const top = lift(models, copy, file, node);
    const shift = shifts.get(node);
    piece.addChild(shift ? top.setTranslation(shift) : top);
  }
  const credits = new Set([...files.values()].flatMap(({ document }) => document.getRoot().getAsset().copyright ?? []));
  if (credits.size > 0) models.getRoot().getAsset().copyright = [...credits].join('; ');
  models.getRoot().setDefaultScene(scene);
  return models;
}

/** For files whose warnings were given when they were first read. */
const ignore: Warn = () => {};

/** The pieces of a kit whose modules have changed since it was read. `kitFile` is the one that `readKit` gave. */
export async function loadModels(kit: Kit, files: Files, kitFile = 'kit.json'): Promise<Models> {
  const [own, opened] = [filesUnder(files, folderOf(kitFile)), new Map<string, ModelFile>()];
  for (const { model } of Object.values(kit.modules).flatMap(sourcesOf))
    if (model !== undefined && !opened.has(model)) opened.set(model, await readModelFile(own, model, ignore));
  return withImages(collectModels(kit, opened, ignore), { ...kit }, own, kitFile, ignore);
}

/** All pieces as one GLB: what a scene loads, and what a game ships beside the table. */
export function packModels(models: Models): Promise<Uint8Array<ArrayBuffer>> {
  const draft = new Draft(models);
  return writeStamped(
    draft,
    [...piecesOf(models).values()].map((piece) => ({ tree: draft.tree(piece) })),
    {},
  );
}

/** Reads what `packModels` wrote. `name` is for messages. */
export const unpackModels = (bytes: Uint8Array, name = 'models.glb'): Promise<Models> =>
  readGltf(filesOf(new Map()), name, bytes, ignore);
