import type { Kit, OpenedKit } from '#baker';
import { hasSockets } from '#kit';

/** Whether nothing in a kit says yet what may touch what. */
export const isBare = ({ modules, pairs = [], patterns }: Kit): boolean =>
  !patterns && pairs.length === 0 && !Object.values(modules).some(hasSockets);

/** The settings that are still to be found. Saving writes out the defaults, so only a bare kit's values can tell. */
export const assumedOf = (kit: Kit): OpenedKit['assumed'] =>
  isBare(kit) && kit.pivot === 'bottom' && kit.cellSize.every((side) => side === 1) ? ['cellSize', 'pivot'] : [];
