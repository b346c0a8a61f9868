import { cellPlace, EDGE, type Face, isSide, mateOf, opposite, type Table } from '#model';
import { defaultSize } from '#solver3d';
import { type Cause, Elimination } from './elimination.ts';
import type { Finding } from './finding.ts';
import { faceOf, nameLabel, nameModules, tilesByModule } from './tiles.ts';

/** A chain of reasons is cut short after this many links. */
const LINKS = 4;

interface Spot {
  tile: number;
  place: number;
}

function layerName({ size }: Elimination, place: number): string {
  const layer = cellPlace(size, place)[1];
  if (size[1] === 1) return 'the only layer';
  return layer === 0 ? 'the bottom layer' : layer === size[1] - 1 ? 'the top layer' : `layer ${layer}`;
}

function refusal(table: Table, tile: number, cause: Cause): string {
  if (!('face' in cause))
    return cause.kind === 'weight' ? 'has weight 0' : 'lacks the airborne flag that the layers between need';
  const { face } = cause;
  const label = table.prototypes[tile].sockets?.[face];
  const own = faceOf(table.prototypes[tile], face);
  if (label === undefined) return `would be cut by the ${face} side of the grid`;
  if (cause.kind === 'border') return `doesn't meet the recipe's ${face} border, ${table.recipe?.border?.[face]}`;
  if (cause.kind === 'wall')
    return isSide(face)
      ? 'has the inside flag, which keeps it from the edge'
      : `lacks the ${face === 'top' ? 'roof' : 'grounded'} flag that the ${face} layer needs`;
  if (label === EDGE) return `has no socket on its ${own} face`;
  const isOffered = table.prototypes.some(({ sockets }) => sockets?.[opposite(face)] === mateOf(label));
  return `has ${nameLabel(table, label)} on its ${own} face, ${isOffered ? 'where exclusions forbid all that fit' : 'which nothing meets'}`;
}

/** Of some spots, the one that was struck out last, which came nearest to working. */
const lastOf = ({ causes }: Elimination, spots: Spot[]): Spot =>
  spots.reduce((a, b) => ((causes[b.place][b.tile]?.step ?? 0) > (causes[a.place][a.tile]?.step ?? 0) ? b : a));

/** Why a tile can't stand in a place, followed from neighbour to neighbour down to a plain fact. */
function chain(table: Table, elimination: Elimination, { tile, place }: Spot, links = LINKS): string {
  const cause = elimination.causes[place][tile] as Cause;
  const prototype = table.prototypes[tile];
  const row = cause.kind === 'neighbour' ? elimination.neighbours[cause.face][tile] : [];
  if (cause.kind !== 'neighbour' || row.length === 0) return `"${prototype.module}" ${refusal(table, tile, cause)}`;
  const next = lastOf(
    elimination,
    elimination.beside(place, cause.face).flatMap((at) => row.map((other) => ({ tile: other, place: at }))),
  );
  if (prototype.sockets?.[cause.face] === undefined) return chain(table, elimination, next, links);
  const names = nameModules(
    [next.tile, ...row].map((other) => table.prototypes[other].module),
    'or',
  );
  const need = `"${prototype.module}" needs ${names} at its ${faceOf(prototype, cause.face)} face`;
  return links > 1 ? `${need}; ${chain(table, elimination, next, links - 1)}` : `${need}; and so on`;
}

function emptyLayer(table: Table, elimination: Elimination, place: number): Finding {
  const spots = [...tilesByModule(table).values()].map((tiles) =>
    lastOf(
      elimination,
      tiles.map((tile) => ({ tile, place })),
    ),
  );
  const nearest = lastOf(elimination, spots);
  const reasons = [nearest, ...spots.filter((spot) => spot !== nearest)]
    .slice(0, 2)
    .map((spot) => chain(table, elimination, spot));
  const message = `Nothing can fill ${layerName(elimination, place)} of a ${defaultSize(table).join('x')} world: ${reasons.join('. Likewise, ')}.`;
  return { severity: 'error', code: 'empty-layer', message };
}

function neverPlaced(table: Table, elimination: Elimination, module: string, tiles: number[]): Finding {
  const { size, causes } = elimination;
  // The story is simplest away from the edges.
  const inner = [...causes.keys()].filter((place) =>
    [0, 2].every((axis) => cellPlace(size, place)[axis] === size[axis] >> 1),
  );
  const spot = lastOf(
    elimination,
    inner.flatMap((place) => tiles.map((tile) => ({ tile, place }))),
  );
  const cause = causes[spot.place][spot.tile] as Cause;
  const face: Face | undefined =
    cause.kind === 'neighbour' ? faceOf(table.prototypes[spot.tile], cause.face) : undefined;
  const where = size[1] > 1 ? ` In ${layerName(elimination, spot.place)},` : '';
  const message = `"${module}" can never be placed in a ${defaultSize(table).join('x')} world.${where} ${chain(table, elimination, spot)}.`;
  return { severity: 'warning', code: 'never-placed', module, face, message };
}

/** The layer that nothing can fill at the kit's own size or, if there is none, the modules that can stand nowhere. */
export function findUnplaceable(table: Table): Finding[] {
  if (table.recipe?.constraints?.some(({ type }) => type === 'wrap')) return [];
  const elimination = new Elimination(table, defaultSize(table));
  if (elimination.emptied !== undefined) return [emptyLayer(table, elimination, elimination.emptied)];
  const isStruck = (tile: number): boolean =>
    table.rules.weights[tile] > 0 && elimination.causes.every((causes) => causes[tile]);
  return [...tilesByModule(table)]
    .filter(([, tiles]) => tiles.every(isStruck))
    .map(([module, tiles]) => neverPlaced(table, elimination, module, tiles));
}
