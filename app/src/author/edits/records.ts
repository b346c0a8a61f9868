// Keys here are the user's own names, so records are rebuilt and never assigned to: `__proto__` is a name like any other.

/** A record with each value changed; those that become undefined are dropped. */
export const mapValues = <Key extends string, From, To>(
  record: Partial<Record<Key, From>>,
  change: (value: From, key: Key) => To | undefined,
): Record<Key, To> =>
  Object.fromEntries(
    Object.entries(record)
      .map(([key, value]) => [key, value === undefined ? value : change(value as From, key as Key)])
      .filter(([, value]) => value !== undefined),
  );

/** A record in the same order, with each key renamed; those that become undefined are dropped. */
export const mapKeys = <T>(record: Record<string, T>, rename: (key: string) => string | undefined): Record<string, T> =>
  Object.fromEntries(
    Object.entries(record)
      .map(([key, value]) => [rename(key), value])
      .filter(([key]) => key !== undefined),
  );

/** The list with or without an item. An empty list is undefined, so that it is not saved. */
export function toggled<T>(list: readonly T[] = [], item: T, isIn: boolean): T[] | undefined {
  const next = isIn ? [...new Set([...list, item])] : list.filter((other) => other !== item);
  return next.length > 0 ? next : undefined;
}

/** The first of the items whose point lies nearest to `point`. */
export function nearestTo<T>(
  point: readonly number[],
  items: readonly T[],
  pointOf: (item: T) => readonly number[],
): T {
  const distance = (item: T): number => Math.hypot(...pointOf(item).map((value, axis) => value - point[axis]));
  return items.reduce((best, item) => (distance(item) < distance(best) ? item : best));
}
