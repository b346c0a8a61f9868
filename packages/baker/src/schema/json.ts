import { InputError } from '#model';
import { FILE_LIMITS } from './limits.ts';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const lineAt = (text: string, position: number): number => text.slice(0, position).split('\n').length;

/** Where `JSON.parse` stopped, or -1. It gives a position, or quotes the ten characters on either side. */
function positionOf({ message }: SyntaxError, text: string): number {
  const [, position, quoted] = /at position (\d+)|, \.\.\."(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
  return quoted ? text.indexOf(quoted) + 10 : Number(position ?? -1);
}

/** `JSON.parse` keeps the last of two equal keys, which would lose a module that was pasted and not renamed. */
function checkKeys(text: string, file: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g))
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon) {
      if (open.at(-1)?.has(key)) throw new InputError(`${file}, line ${lineAt(text, index)}: ${key} is given twice.`);
      open.at(-1)?.add(key);
    }
}

/** Copying or printing a value that is nested too deep would overflow the stack. */
function checkDepth(value: object, file: string, depth: number): void {
  if (depth > FILE_LIMITS.jsonDepth)
    throw new InputError(
      `${file}: its lists and objects are nested deeper than the limit of ${FILE_LIMITS.jsonDepth}.`,
    );
  for (const item of Array.isArray(value) ? value : Object.values(value))
    if (typeof item === 'object' && item) checkDepth(item, file, depth + 1);
}

/** Reads a JSON file, with or without a byte-order mark. A repeated key is refused unless the file is `foreign`. */
export function parseJson(bytes: Uint8Array, file: string, { foreign = false } = {}): unknown {
  let text = '';
  let data: unknown;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    data = JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new InputError(`${file}: this is not UTF-8 text; save it as UTF-8.`);
    const position = positionOf(error, text);
    const line = position < 0 ? '' : `, line ${lineAt(text, position)}`;
    const cause = error.message.replace(/ is not valid JSON$| at position \d+.*/, '').replace(/\s+/g, ' ');
    throw new InputError(`${file}${line}: this is not valid JSON (${cause}).`);
  }
  checkDepth([data], file, 0);
  if (!foreign) checkKeys(text, file);
  return data;
}

/** Runs `read`, and puts `where` before the message of any `InputError`. */
export function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}
