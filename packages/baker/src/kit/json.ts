import { InputError } from '#model';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads a JSON file, with or without a byte-order mark. */
export function parseJson(bytes: Uint8Array, file: string): unknown {
  let text = '';
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new InputError(`${file}: this is not UTF-8 text; save it as UTF-8.`);
    const position = /at position (\d+)$/.exec(error.message)?.[1];
    const line = position ? `, line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(`${file}${line}: this is not valid JSON (${error.message}).`);
  }
}

/** Runs `read`, and puts `where` before the message of any `InputError`. */
export function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}
