import { type Document, type GLTF, type JSONDocument, type Node, VertexLayout, WebIO } from '@gltf-transform/core';
import { InputError } from '#model';
import { checkBytes, FILE_LIMITS } from '../../schema/limits.ts';
import { MAKER } from '../files/outputs.ts';
import { configure } from './io.ts';

/** A copy of a node of the document and of all below it, in a place of its own and with further children. */
export interface Stamp extends Pick<GLTF.INode, 'translation' | 'rotation' | 'scale'> {
  template: Node;
  children?: Stamp[];
}

/** Fills the scene with stamps in the written JSON. As nodes of the document, a large world's take three times as long. */
function stampNodes(json: GLTF.IGLTF, written: Node[], stamps: Stamp[]): void {
  const { nodes: templates = [], scenes = [] } = json;
  const indices = new Map(written.map((node, index) => [node, index]));
  const nodes: GLTF.INode[] = [];
  function add(node: GLTF.INode, more: Stamp[] = []): number {
    const children = [...(node.children ?? []).map((child) => add(templates[child])), ...more.map(addStamp)];
    return nodes.push(children.length > 0 ? { ...node, children } : node) - 1;
  }
  const addStamp = ({ template, translation, rotation, scale, children }: Stamp): number =>
    add({ translation, rotation, scale, ...templates[indices.get(template) as number] }, children);
  scenes[0].nodes = stamps.map(addStamp);
  json.nodes = nodes;
}

function checkNodeCount(stamps: Stamp[]): void {
  const sizes = new Map<Node, number>();
  const sizeOf = (node: Node): number =>
    sizes.get(node) ??
    (sizes
      .set(
        node,
        node.listChildren().reduce((sum, child) => sum + sizeOf(child), 1),
      )
      .get(node) as number);
  const countOf = (all: Stamp[] = []): number =>
    all.reduce((sum, { template, children }) => sum + sizeOf(template) + countOf(children), 0);
  const count = countOf(stamps);
  if (count > FILE_LIMITS.exportNodes)
    throw new InputError(
      `The export needs ${count} nodes; the limit is ${FILE_LIMITS.exportNodes}. Export it instanced.`,
    );
}

class StampingIO extends WebIO {
  constructor(private readonly stamps?: Stamp[]) {
    super();
  }

  override async writeJSON(...[document, options]: Parameters<WebIO['writeJSON']>): Promise<JSONDocument> {
    const written = await super.writeJSON(document, options);
    if (this.stamps) stampNodes(written.json, document.getRoot().listNodes(), this.stamps);
    // glTF allows no empty list.
    const [scene] = written.json.scenes as Partial<GLTF.IScene>[];
    if (scene.nodes?.length === 0) scene.nodes = written.json.nodes = undefined;
    return written;
  }
}

/** A document of one scene as a GLB that names Mortise as its maker. With `stamps`, the scene holds those alone. */
export async function writeGlb(document: Document, stamps?: Stamp[]): Promise<Uint8Array<ArrayBuffer>> {
  const root = document.getRoot();
  checkNodeCount(stamps ?? []);
  const data = [
    ...root.listAccessors().map((each) => each.getArray()),
    ...root.listTextures().map((each) => each.getImage()),
  ];
  checkBytes(
    'The export',
    data.reduce((sum, array) => sum + (array?.byteLength ?? 0), 0),
    FILE_LIMITS.exportBytes,
  );
  root.setDefaultScene(root.listScenes()[0]).getAsset().generator = MAKER;
  return configure(new StampingIO(stamps)).setVertexLayout(VertexLayout.SEPARATE).writeBinary(document);
}
