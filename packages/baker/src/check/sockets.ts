import { EDGE, type Face, gridOf, isSide, mateOf, parseSocket, type Table, type Vec3 } from '#model';
import { groupBy } from '../schema/group-by.ts';
import { type Flag, type Kit, type KitModule, pieceName } from '../schema/kit.ts';
import type { Finding, Symptom } from './finding.ts';
import { supportOf } from './neighbours.ts';
import { faceOf, nameLabel, tilesByModule } from './tiles.ts';

const isBare = ({ sockets = {}, corners = [] }: KitModule): boolean =>
  corners.length === 0 &&
  Object.values(sockets)
    .flat()
    .every((label) => label === EDGE);

/** The modules that nothing can stand beside, as they have no sockets, corners or listed pairs. */
export function findSocketless({ modules, pairs = [] }: Kit): Finding[] {
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const bare = Object.entries(modules).filter(
    ([name, module]) => module.weight !== 0 && !paired.has(name) && isBare(module),
  );
  const findings = bare.map(
    ([module]): Finding => ({
      severity: 'warning',
      code: 'no-sockets',
      module,
      message: `"${module}" has no sockets, so nothing can stand beside it.`,
    }),
  );
  if (bare.length < Object.keys(modules).length) return findings;
  const message = 'No module has a socket. Give them some, or have them inferred from the models.';
  return [{ severity: 'error', code: 'no-sockets', message }, ...findings];
}

/** The faces whose socket nothing meets, whichever way their module stands. */
export function findUnmet(table: Table, size: Vec3): Symptom[] {
  const { prototypes, rules, recipe } = table;
  const [grid, support] = [gridOf(table), supportOf(rules)];
  const hasNeighbour = grid.byFace((face) => support(face, new Uint8Array(prototypes.length).fill(1)));
  const offered = grid.byFace((face) => new Set(prototypes.map(({ sockets }) => sockets?.[face])));
  /** A top or a bottom that can only ever point out of the map needs nothing to meet it. */
  const facesOutOnly = (tile: number, face: Face): boolean =>
    !isSide(face) &&
    (size[1] === 1 ||
      [rules.between, rules.boundary?.[grid.opposite(face)]].every((tiles) => tiles?.includes(tile) === false));
  const byBottom = groupBy(prototypes.keys(), (tile) => prototypes[tile].sockets?.bottom);
  const [between, grounded] = [rules.between, rules.boundary?.bottom].map(
    (tiles) => new Set(tiles ?? prototypes.keys()),
  );
  /** A socket that several modules of the ground alone have on their bottoms is there to keep them on the ground. */
  const isBedrock = (label: string, tiles = byBottom.get(label) ?? []): boolean =>
    tiles.some((tile) => prototypes[tile].module !== prototypes[tiles[0]].module) &&
    tiles.every((tile) => grounded.has(tile) && !between.has(tile));
  const isMet = (tile: number, face: Face, label: string): boolean =>
    hasNeighbour[face][tile] === 1 ||
    offered[grid.opposite(face)].has(mateOf(label)) ||
    grid.exitsOf(face).some((side) => recipe?.border?.[side] === mateOf(label)) ||
    facesOutOnly(tile, face) ||
    (face === 'bottom' && isBedrock(label));
  const hint = (label: string, face: Face): string =>
    parseSocket(label)?.kind === 'flippable' && isSide(face)
      ? `${label} meets only ${mateOf(label)}, which no module has.`
      : `No module has ${mateOf(label)} on ${isSide(face) ? 'a side that can turn towards it' : `its ${grid.opposite(face)}`}.`;

  return [...tilesByModule(table)].flatMap(([module, tiles]) => {
    const showings = tiles.flatMap((tile) =>
      grid.faces.flatMap((face) => {
        const label = prototypes[tile].sockets?.[face] ?? EDGE;
        return label === EDGE ? [] : { tile, label, own: faceOf(table, tile, face), isMet: isMet(tile, face, label) };
      }),
    );
    if (showings.every((showing) => showing.isMet)) return [];
    // Alike turns are one prototype, which shows only some of the module's faces each way.
    const unmet = [...groupBy(showings, ({ tile, own }) => `${own} ${prototypes[tile].part}`).values()]
      .filter((ofFace) => !ofFace.some((showing) => showing.isMet))
      .map(([{ own, label }]) => [own, label] as const);
    return [...new Map(unmet)].map(
      ([face, label]): Symptom => ({
        severity: 'warning',
        code: 'unmet-socket',
        module,
        face,
        describe: () =>
          `Nothing meets socket ${nameLabel(table, label)} on the ${face} face of "${module}". ${hint(label, face)}`,
      }),
    );
  });
}

/** A label on one of a module's own faces. */
export interface Labelled {
  module: string;
  face: Face;
  label: string;
}

function labelsOf(kit: Kit): Labelled[] {
  const { faces } = gridOf(kit);
  return Object.entries(kit.modules).flatMap(([module, { sockets }]) =>
    faces.flatMap((face) => [...new Set([sockets?.[face] ?? EDGE].flat())].map((label) => ({ module, face, label }))),
  );
}

/** The sides whose socket no other face has. Such a side meets only itself, as the halves of a bridge do. */
export function loneSides(kit: Kit): Labelled[] {
  const byNumber = groupBy(labelsOf(kit), ({ label }) => Number.parseInt(label, 10));
  return [...byNumber.values()]
    .filter(
      ([{ face, label }, ...more]) => more.length === 0 && isSide(face) && parseSocket(label)?.kind === 'symmetric',
    )
    .flat();
}

export const describeLone = (kit: Kit, { module, face, label }: Labelled): string =>
  `Only the ${face} face of "${module}" has socket ${nameLabel(kit, label)}, so it meets nothing but another "${module}".`;

/** Lone sockets, but for those that the kit vouches for by naming them. Where none has a name, the models are asked. */
export function findLone(kit: Kit): Symptom[] {
  const hasNames = Object.values(kit.sockets).some(({ name }) => name);
  const isSuspect = ({ module, label }: Labelled): boolean =>
    hasNames ? !kit.sockets[Number.parseInt(label, 10)]?.name : pieceName(kit.modules[module]) === undefined;
  if (Object.keys(kit.modules).length === 1) return [];
  return loneSides(kit)
    .filter(isSuspect)
    .map((lone) => ({
      severity: 'warning',
      code: 'lone-socket',
      module: lone.module,
      face: lone.face,
      describe: () => describeLone(kit, lone),
    }));
}

/** A habit of the kit takes at least this many modules. */
const HABIT = 2;

/** The faces with `?` that keep their module at the edge of the map, where nothing suggests that this was meant. */
export function findClosed(kit: Kit, size: Vec3): Symptom[] {
  const { modules, pairs = [] } = kit;
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const hasCorners = (module: string): boolean => Boolean(modules[module].corners?.length);
  const labels = labelsOf(kit).filter(({ module }) => !paired.has(module) && !isBare(modules[module]));
  const kindOf = ({ module, face }: Labelled): string => (isSide(face) ? `side ${hasCorners(module)}` : face);
  const [closed, open] = [true, false].map((isClosed) =>
    groupBy(
      labels.filter(({ label }) => (label === EDGE) === isClosed),
      kindOf,
    ),
  );
  const has = (module: string, flag: Flag): boolean => Boolean(modules[module].flags?.includes(flag));
  function isSlip(closedFace: Labelled): boolean {
    const { module, face } = closedFace;
    const isAlone = closed.get(kindOf(closedFace))?.every((other) => other.module === module && other.face === face);
    // Corners need no socket, so only the one side that lacks it stands out.
    if (hasCorners(module)) return isSide(face) && Boolean(isAlone);
    const { sockets, walkable } = modules[module];
    if (isSide(face)) return isAlone || sockets?.[face] === undefined || Boolean(walkable?.includes(face));
    // Only the flags can say that a top or a bottom was meant to be touched.
    const [flag, across] = face === 'top' ? (['roof', 'grounded'] as const) : (['grounded', 'roof'] as const);
    if (size[1] === 1 || !isAlone) return false;
    if (!has(module, flag)) return has(module, 'airborne') || has(module, across);
    // It may be meant for the outermost layer alone, unless it also has a flag for another and its like have sockets.
    const reasons: Flag[] = face === 'top' ? ['airborne', 'grounded'] : ['airborne'];
    const peers = open.get(face)?.filter((other) => has(other.module, flag) && has(other.module, 'airborne')) ?? [];
    return reasons.some((reason) => has(module, reason)) && peers.length >= HABIT;
  }
  return [...closed.values()]
    .flat()
    .filter(isSlip)
    .map(({ module, face }) => ({
      severity: 'warning',
      code: 'closed-face',
      module,
      face,
      describe: () =>
        `The ${face} face of "${module}" has no socket, so ${hasCorners(module) ? 'it meets anything with the same corners' : 'it can only point out of the map'}.`,
    }));
}
