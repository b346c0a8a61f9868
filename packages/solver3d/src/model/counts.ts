/** Adds to a key's count, and returns what it was before. */
export function addTo<Key>(counts: Map<Key, number>, key: Key, amount = 1): number {
  const before = counts.get(key) ?? 0;
  counts.set(key, before + amount);
  return before;
}

/** The keys with their counts, highest first. */
export const ranked = <Key>(counts: Map<Key, number>, most: number): [Key, number][] =>
  [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);

/** Adds to a key's list. */
export function pushTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
