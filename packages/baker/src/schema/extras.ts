import type { Document, Node, Property } from '@gltf-transform/core';
import { EDGE, FACE_NAMES, type Grid, type GridName, InputError, type Pivot, type Vec3 } from '#model';
import { chance, fields, gridName, parse, text, weight } from './fields.ts';
import { isRecord } from './json.ts';
import type { KitModule } from './kit.ts';
import { cellSize, moduleFields, pivot } from './kit-json.ts';
import { folded, misspeltKeys } from './misspelt.ts';

const PLAIN_KEYS = ['corners', 'flags', 'weight', 'walkable', 'tags', 'mirror', 'turns', 'size', 'offset', 'theme'];
const SOCKET_KEYS = FACE_NAMES.map((face) => `socket_${face}`);
const MODULE_KEYS = [...SOCKET_KEYS, ...FACE_NAMES.map((face) => `exclude_${face}`), ...PLAIN_KEYS];
const OWNER_KEYS = ['alternative_of', 'prop_of'];
const SCENE_KEYS = ['grid', 'cell_size', 'pivot'];
const SPELLINGS = new Map([...MODULE_KEYS, ...OWNER_KEYS, ...SCENE_KEYS].map((key) => [folded(key), key]));

const sceneFields = fields({ grid: gridName, cell_size: cellSize, pivot, kit_json: text });
const contentFields = fields({ alternative_of: text, weight, prop_of: text, chance });

/** `Socket North` and `socketNorth` are `socket_north`. */
const respelt = (key: string): string => SPELLINGS.get(folded(key)) ?? key.trim().toLowerCase();

/** Other programs use `grid` and `corners` too, for numbers and settings. Ours hold words. */
const isBorrowed = ([key, value]: [string, unknown]): boolean =>
  (key === 'grid' || key === 'corners') && ![value].flat().every((word) => typeof word === 'string' && word !== '');

function entriesOf(property: Property): [string, unknown][] {
  const extras = property.getExtras();
  return Object.entries(isRecord(extras) ? extras : {})
    .map(([key, value]): [string, unknown] => [respelt(key), value])
    .filter((entry) => !isBorrowed(entry));
}

const hasExtras = (property: Property): boolean => Object.keys(property.getExtras()).length > 0;

const hasKey = (property: Property, pattern: RegExp): boolean => entriesOf(property).some(([key]) => pattern.test(key));

export const isModuleNode = (node: Property): boolean => hasKey(node, /^socket_|^corners$/);

/** An alternative or a prop: shown for some module, but no fixed part of one. */
export const isContentNode = (node: Property): boolean => hasKey(node, /^(alternative_of|prop_of|chance)$/);

/** The extras that say nothing to Mortise, and so belong to the user's own tools. */
export function foreignExtras(node: Property): Record<string, unknown> {
  if (!isModuleNode(node)) return node.getExtras();
  const isOurs = (key: string, value: unknown): boolean =>
    /^(socket|exclude)_/.test(key) || (PLAIN_KEYS.includes(key) && !isBorrowed([key, value]));
  return Object.fromEntries(Object.entries(node.getExtras()).filter(([key, value]) => !isOurs(respelt(key), value)));
}

/** A module as a node's flat extras describe it. */
function moduleExtras(node: Property, where: string): KitModule {
  const entries = entriesOf(node).filter(([, value]) => value !== '');
  const group = (field: string, prefix: string): [string, unknown][] => {
    const faces = entries.flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    );
    return faces.length > 0 ? [[field, Object.fromEntries(faces)]] : [];
  };
  const plain = entries.filter(([key]) => PLAIN_KEYS.includes(key));
  const grouped = [...group('sockets', 'socket_'), ...group('exclude', 'exclude_')];
  return parse(moduleFields, Object.fromEntries([...grouped, ...plain]), where) as KitModule;
}

/** The reverse of `moduleExtras`. Lists are written as text, which Blender can edit, unless that would split an item. */
export function flatExtras(module: KitModule, { faces }: Grid): Record<string, unknown> {
  const flat = (value: unknown): unknown =>
    Array.isArray(value) && value.every((item) => typeof item === 'string' && !/[\s,;]/.test(item))
      ? value.join(', ')
      : value;
  const entries = [
    ...faces.map((face) => [`socket_${face}`, module.sockets?.[face] ?? EDGE]),
    ...faces.map((face) => [`exclude_${face}`, module.exclude?.[face]]),
    ...Object.entries(module).filter(([key]) => PLAIN_KEYS.includes(key)),
  ];
  return Object.fromEntries(entries.map(([key, value]) => [key, flat(value)]));
}

/** The nearest module that a node lies within. */
export function owningModule(node: Node): Node | undefined {
  const parent = node.getParentNode();
  return !parent || isModuleNode(parent) ? (parent ?? undefined) : owningModule(parent);
}

/** All that a model file says of each of its modules: its extras, its alternatives and its props. */
export function describeModules(path: string, moduleNodes: Node[], contentNodes: Node[]): Map<Node, KitModule> {
  const modules = new Map(moduleNodes.map((node) => [node, moduleExtras(node, `${path}, module "${node.getName()}"`)]));
  const byName = new Map([...modules].map(([node, module]) => [node.getName(), module]));
  for (const node of contentNodes) {
    const where = `${path}, node "${node.getName()}"`;
    const { alternative_of, prop_of, weight, chance } = parse(
      contentFields,
      Object.fromEntries(entriesOf(node)),
      where,
    );
    const name = alternative_of ?? prop_of ?? owningModule(node)?.getName();
    if (name === undefined) throw new InputError(`${where}: it has a chance, but no module. Give it "prop_of".`);
    const owner = byName.get(name);
    if (!owner) throw new InputError(`${where}: it belongs to "${name}", but the file has no such module.`);
    const source = { model: path, node: node.getName() };
    if (alternative_of === undefined) owner.props = [...(owner.props ?? []), { ...source, chance }];
    else owner.alternatives = [...(owner.alternatives ?? []), { ...source, weight }];
  }
  return modules;
}

/** What a scene says of its kit. `kit_json` holds all that an exported kit could not say in flat extras. */
export interface SceneExtras {
  grid?: GridName;
  cell_size?: Vec3;
  pivot?: Pivot;
  kit_json?: string;
}

export const sceneExtras = (scene: Property, where: string): SceneExtras =>
  parse(sceneFields, Object.fromEntries(entriesOf(scene)), where);

/** A warning for each way in which a file's extras were plainly meant for Mortise, and yet say nothing to it. */
export function slipsInExtras(document: Document, path: string): string[] {
  const places = new Map<string, string[]>();
  const note = (slip: string, place: string): unknown => places.get(slip)?.push(place) ?? places.set(slip, [place]);
  const check = (property: Property, known: string[], place: string): void => {
    for (const slip of misspeltKeys(Object.fromEntries(entriesOf(property)), known)) note(slip, place);
  };
  for (const scene of document.getRoot().listScenes()) check(scene, SCENE_KEYS, 'scene');
  for (const node of document.getRoot().listNodes()) {
    const mesh = node.getMesh();
    if (!hasExtras(node) && !(mesh && hasExtras(mesh))) continue;
    const [place, isModule] = [`node "${node.getName()}"`, isModuleNode(node)];
    if (isModule) check(node, MODULE_KEYS, place);
    else check(node, [...SOCKET_KEYS, ...OWNER_KEYS, ...(isContentNode(node) ? ['weight', 'chance'] : [])], place);
    if (mesh && !isModule && isModuleNode(mesh))
      note(
        "its sockets are on its mesh, where they mean nothing. In Blender, make them the object's properties.",
        place,
      );
  }
  return [...places].map(
    ([slip, [first, ...more]]) => `${path}, ${first}${more.length > 0 ? ` and ${more.length} more` : ''}: ${slip}`,
  );
}
