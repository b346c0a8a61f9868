/** A parameter of the page's address, from before its `#` or after it. */
export const readParam = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;

/** The page's address with these parameters set, without those that are undefined, and with the rest as they are. */
export function addressWith(params: Record<string, string | undefined>): URL {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url;
}

/** Changes the address without making an entry for Back to return to. */
export function writeParams(params: Record<string, string | undefined>): void {
  const url = addressWith(params);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
