import type { Vec3 } from '../grid/places.ts';
import * as readers from '../model/readers.ts';

/** What a form shows for a field. */
export type Input =
  | { input: 'flag'; byDefault: boolean }
  | { input: 'number'; isWhole: boolean; least?: number; most?: number }
  | { input: 'choice' | 'choices'; options: readonly string[] }
  | { input: 'group'; fields: Record<string, Field<unknown>> }
  | { input: 'name' | 'names' | 'weights' | 'material' | 'percent' | 'vector' | 'range' | 'ends' | 'rows' };

/** One key of a constraint: how it is read, and how it is shown. */
export type Field<T = unknown> = Input & {
  label: string;
  read: readers.Reader<T>;
  isRequired?: boolean;
  /** What a form starts with: at once if the key is required, and else when it is switched on. */
  initial?: T;
  /** It means nothing without this other key. */
  onlyWith?: string;
  /** A list of names whose constraint still has a meaning once the modules in it are gone. */
  mayBeEmptied?: boolean;
};

export type Fields<T> = { [Key in keyof T]-?: Field<Exclude<T[Key], undefined>> };

/** Reads an object that has these fields and no others. */
export function readerOf<T>(fields: Fields<T>): readers.Reader<T> {
  const entries = Object.entries<Field<unknown>>(fields);
  return readers.object<Record<string, unknown>>(
    Object.fromEntries(entries.map(([key, { read }]) => [key, read])),
    ...entries.filter(([, { isRequired }]) => isRequired).map(([key]) => key),
  ) as readers.Reader<T>;
}

/** The required keys, as a form starts them. */
export const initialOf = <T>(fields: Fields<T>): T =>
  Object.fromEntries(
    Object.entries<Field<unknown>>(fields).flatMap(([key, { isRequired, initial }]) =>
      isRequired ? [[key, initial]] : [],
    ),
  ) as T;

export const required = <T>(field: Field<T>, initial: NoInfer<T>): Field<T> => ({
  ...field,
  isRequired: true,
  initial,
});

export const flag = (label: string, byDefault = false): Field<boolean> => ({
  input: 'flag',
  label,
  byDefault,
  read: readers.flag,
});

export const number = (label: string, least?: number, most?: number): Field<number> => ({
  input: 'number',
  label,
  isWhole: false,
  least,
  most,
  read: readers.number(least, most),
});

export const whole = (label: string, least?: number): Field<number> => ({
  input: 'number',
  label,
  isWhole: true,
  least,
  read: readers.whole(least),
});

export const fraction = (label: string): Field<number> => ({ input: 'percent', label, read: readers.number(0, 1) });

export const vector = (label: string, least?: number): Field<Vec3> => ({
  input: 'vector',
  label,
  read: readers.triple(least),
});

export const range = (
  label: string,
  end: readers.Reader<number>,
  initial: [number, number],
): Field<[number, number]> => ({
  input: 'range',
  label,
  initial,
  read: readers.list(end, 2) as readers.Reader<[number, number]>,
});

export const choice = <const T extends string>(label: string, options: readonly T[]): Field<T> => ({
  input: 'choice',
  label,
  options,
  read: readers.oneOf(options),
});

export const choices = <const T extends string>(label: string, options: readonly T[]): Field<T[]> => ({
  input: 'choices',
  label,
  options,
  read: readers.list(readers.oneOf(options)),
});

/** A module or a `#tag`. */
export const name = (label: string): Field<string> => ({ input: 'name', label, read: readers.text });

export const names = (label: string): Field<string[]> => ({ input: 'names', label, read: readers.list(readers.text) });

/** Factors by module or `#tag`. */
export const weights = (label: string): Field<Record<string, number>> => ({
  input: 'weights',
  label,
  read: readers.record(readers.number(0)),
});

export const group = <T>(label: string, fields: Fields<T>, initial: T = initialOf(fields)): Field<T> => ({
  input: 'group',
  label,
  fields,
  initial,
  read: readerOf(fields),
});

/** The modules that a constraint is about. With none chosen yet, it asks for nothing. */
export const MODULES = required(names('Of'), []);
