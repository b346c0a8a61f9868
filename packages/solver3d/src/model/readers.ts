import { InputError } from '../errors.ts';
import type { Vec3 } from '../grid/places.ts';
import { didYouMean } from './nearest.ts';

// The solver has no dependencies, so that it stays small in a game; these few readers stand in for a schema library.

/** Checks a value that people typed, and gives its clean form. `path` names it in messages. */
export type Reader<T> = (value: unknown, path: string) => T;

export function refuse(path: string, wanted: string, value: unknown): never {
  throw new InputError(`${path} must be ${wanted}, not ${JSON.stringify(value)?.slice(0, 60) ?? 'missing'}.`);
}

const numeric =
  (kind: string, isKind: (value: number) => boolean) =>
  (least?: number, most?: number): Reader<number> =>
  (value, path) => {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (typeof number === 'number' && isKind(number) && number >= (least ?? number) && number <= (most ?? number))
      return number;
    return refuse(
      path,
      least === undefined
        ? kind
        : `${kind} ${most === undefined ? `of at least ${least}` : `from ${least} to ${most}`}`,
      value,
    );
  };

export const number = numeric('a number', Number.isFinite);
export const whole = numeric('a whole number', Number.isSafeInteger);

export const text: Reader<string> = (value, path) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : refuse(path, 'text', value);

export const flag: Reader<boolean> = (value, path) => {
  const index = ['false', 'true', '0', '1'].indexOf(String(value).trim().toLowerCase());
  return index < 0 ? refuse(path, 'true or false', value) : index % 2 === 1;
};

export const oneOf =
  <const T extends string>(words: readonly T[]): Reader<T> =>
  (value, path) => {
    const typed = text(value, path);
    const word = words.find((candidate) => candidate === typed.trim().toLowerCase());
    if (word === undefined) throw new InputError(`${path} cannot be "${typed}".${didYouMean(typed, words)}`);
    return word;
  };

export const list =
  <T>(item: Reader<T>, length?: number): Reader<T[]> =>
  (value, path) => {
    const items = typeof value === 'string' ? [value] : value;
    if (!Array.isArray(items) || items.length !== (length ?? items.length))
      refuse(path, length ? `a list of ${length}` : 'a list', value);
    return items.map((each, index) => item(each, `${path}[${index}]`));
  };

/** Three whole numbers, as a list or as `32x6x32` or `4,0,4`. */
export const triple =
  (least?: number): Reader<Vec3> =>
  (value, path) =>
    list(whole(least), 3)(typeof value === 'string' ? value.split(/[x×,]/i) : value, path) as Vec3;

export function entriesOf(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(path, 'an object', value);
  return Object.entries(value).filter(([, field]) => field !== undefined && field !== null);
}

export const record =
  <T>(item: Reader<T>): Reader<Record<string, T>> =>
  (value, path) =>
    Object.fromEntries(entriesOf(value, path).map(([key, field]) => [key, item(field, `${path}.${key}`)]));

/** An object with no keys but these, of which the `required` ones must be there. */
export const object =
  <T>(fields: { [Key in keyof T]-?: Reader<T[Key]> }, ...required: (keyof T & string)[]): Reader<T> =>
  (value, path) => {
    const given = new Map([...required.map((key): [string, unknown] => [key, undefined]), ...entriesOf(value, path)]);
    for (const key of given.keys())
      if (!Object.hasOwn(fields, key))
        throw new InputError(`${path} has no key "${key}".${didYouMean(key, Object.keys(fields))}`);
    return Object.fromEntries(
      [...given].map(([key, field]) => [key, fields[key as keyof T](field, path ? `${path}.${key}` : key)]),
    ) as T;
  };
