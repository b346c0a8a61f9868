import type { World } from '#model';

/** How many cells each module fills in some worlds. */
export function census(...worlds: World[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cells, palette } of worlds)
    for (const entry of cells) counts.set(palette[entry].module, (counts.get(palette[entry].module) ?? 0) + 1);
  return counts;
}
