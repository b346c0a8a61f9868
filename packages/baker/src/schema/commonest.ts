/** The value that comes up most often; of equals, the first. Values are the same when they print the same. */
export function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(String(value), (counts.get(String(value)) ?? 0) + 1);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  return values.find((value) => counts.get(String(value)) === most);
}
