export const readParam = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;

/** Sets these parameters of the page's address, drops those that are undefined, and keeps the rest. */
export function writeParams(params: Record<string, string | undefined>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (url.href !== location.href) history.replaceState(null, '', url);
}
