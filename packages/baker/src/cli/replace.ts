// An output replaces only an earlier output of its own kind, so that nothing that a person made is lost.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { Option } from 'commander';
import { InputError } from '#model';
import { isOutput } from '../io/files/outputs.ts';
import { isImage, isModel } from '../io/files/paths.ts';
import { isRecord, parseJson } from '../schema/json.ts';
import { readUnpacked } from './disk.ts';
import { checkOutput } from './output.ts';
import { counted } from './report.ts';

/** What the commands write. A model or a picture is only of this kind if Mortise made it. */
export type OutputKind = 'kit' | 'table' | 'world' | 'model' | 'picture' | 'map';

export const forceOption = (): Option => new Option('--force', 'replace the output file, whatever it holds');

export const refuseToReplace = (path: string, why: string): InputError =>
  new InputError(`${path} ${why}. Write to another file, or add --force to replace it.`);

export const isSameFile = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

export const holdsNothing = (path: string): boolean => !statSync(path, { throwIfNoEntry: false })?.size;

/** The keys of a JSON file; none for any other. */
function fieldsOf(bytes: Uint8Array): Record<string, unknown> {
  try {
    const data = parseJson(bytes, '', { foreign: true });
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

function contentOf(path: string): { kind?: OutputKind; description: string } {
  const bytes = readUnpacked(path);
  if (isModel(path) || isImage(path)) {
    const kind = isModel(path) ? 'model' : 'picture';
    return isOutput(path, bytes)
      ? { kind, description: `an exported ${kind}` }
      : { description: `a ${kind} that is no earlier output of this command` };
  }
  const { format, modules, type, tiledversion, properties } = fieldsOf(bytes);
  if (format === 'mortise-world') return { kind: 'world', description: 'a saved world' };
  if (format === 'mortise-table') return { kind: 'table', description: 'a baked table' };
  if (isRecord(modules))
    return { kind: 'kit', description: `a kit of ${counted(Object.keys(modules).length, 'module')}` };
  if (format === 'mortise-kit' || /(^|[./\\])kit\.json$/i.test(path))
    return { kind: 'kit', description: "a kit's settings" };
  // Tiled adds its version to every map that it saves.
  if (type === 'map' && tiledversion !== undefined) return { description: 'a map that was saved in Tiled' };
  if (type === 'map' && Array.isArray(properties) && properties[0]?.name === 'seed')
    return { kind: 'map', description: 'an exported map' };
  return { description: 'something that Mortise did not write' };
}

/** Refuses a place that cannot be written, and unless `force` is set, one of the `inputs` or a file of another kind. */
export function checkReplaceable(path: string, kind: OutputKind, inputs: string[], force = false): void {
  checkOutput(path);
  if (force || holdsNothing(path)) return;
  const isInput = inputs.some((input) => isSameFile(input, path));
  const held = contentOf(path);
  if (isInput) throw refuseToReplace(path, `is one of the files being read: it holds ${held.description}`);
  if (held.kind !== kind) throw refuseToReplace(path, `holds ${held.description}, which would be lost`);
}
