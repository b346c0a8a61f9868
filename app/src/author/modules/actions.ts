import type { Face } from '#model';
import { offerUndo, useProject } from '../../project/store.ts';
import { counted } from '../../ui/index.ts';
import { setLabel } from '../edits/labels.ts';
import { addModule, duplicateModules, freeName, removeModules } from '../edits/modules.ts';
import { labelAt, type Spot } from '../edits/spots.ts';
import { choose, type Selection, type Tool, useAuthoring } from '../selection.ts';

const { edit } = useProject.getState();

export const nameOfAll = (names: string[]): string => (names.length === 1 ? names[0] : counted(names.length, 'module'));

/** These faces of every chosen module. */
export const chosenSpots = ({ names }: Selection, faces: readonly Face[], cell?: number): Spot[] =>
  names.flatMap((module) => faces.map((face) => ({ module, face, cell: names.length === 1 ? cell : undefined })));

export function paint(spots: Spot[]): void {
  const { brush } = useAuthoring.getState();
  edit(`Paint ${brush}`, (kit) => setLabel(kit, spots, brush));
}

/** The brush starts with the chosen face's socket, where it has one. */
export function takeTool(tool: Tool, { kit, spot }: Selection): void {
  const label = labelAt(kit, spot);
  useAuthoring.setState({ tool, glimpse: undefined, ...(tool === 'paint' && label !== '?' && { brush: label }) });
}

/** Adds a module with no model, and these sockets. */
export function addEmptyModule(wanted: string, sockets: Partial<Record<Face, string>> = {}): string | undefined {
  const name = freeName(useProject.getState().kit, wanted);
  if (!edit(`Add ${name}`, (kit) => addModule(kit, name, { sockets }))) return undefined;
  choose([name]);
  return name;
}

export function duplicate({ kit, names }: Selection): void {
  // Different names stay different with this ending, so the copies cannot clash with one another.
  const copies = new Map(names.map((name) => [name, freeName(kit, `${name}-copy`)]));
  if (edit(`Duplicate ${nameOfAll(names)}`, (now) => duplicateModules(now, copies))) choose([...copies.values()]);
}

export function remove({ kit, names, spot }: Selection): void {
  if (!edit(`Remove ${nameOfAll(names)}`, (now) => removeModules(now, names))) return;
  const all = Object.keys(kit.modules);
  const at = all.indexOf(spot.module);
  choose([...all.slice(at), ...all.slice(0, at).reverse()].filter((name) => !names.includes(name)).slice(0, 1));
  offerUndo(`Removed ${nameOfAll(names)}. No model file was touched.`);
}
