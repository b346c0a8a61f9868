export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]): number => sum(values) / values.length;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const range = (count: number): number[] => [...Array(count).keys()];

/** The part of some items, from 0 to 1, that pass a test. */
export const shareOf = <Item>(items: Item[], test: (item: Item, index: number) => unknown): number =>
  items.filter(test).length / Math.max(1, items.length);

/** The items from the highest score to the lowest. Equals keep their order. */
export const ranked = <Item>(items: Item[], score: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);

export const best = <Item>(items: Item[], score: (item: Item) => number): Item | undefined => ranked(items, score)[0];

/** Sorts items into groups, each of which holds those that are like its first. */
export function groupAlike<Item>(items: Item[], isLike: (first: Item, other: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) groups.find(([first]) => isLike(first, item))?.push(item) ?? groups.push([item]);
  return groups;
}

/** The items that pass a test, or all of them if none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => unknown): Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}
