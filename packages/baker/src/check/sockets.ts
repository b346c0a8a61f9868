import { EDGE, FACES, type Face, isSide, mateOf, opposite, parseSocket, type Table } from '#model';
import { defaultSize } from '#solver3d';
import type { Kit } from '../schema/kit.ts';
import type { Finding } from './finding.ts';
import { faceOf, nameLabel, neighboursOf, tilesByModule } from './tiles.ts';

/** The modules that nothing can stand beside, as they have neither sockets nor listed pairs. */
export function findSocketless({ modules, pairs = [] }: Kit): Finding[] {
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const bare = Object.entries(modules).filter(
    ([name, { sockets = {}, weight }]) =>
      weight !== 0 &&
      !paired.has(name) &&
      Object.values(sockets)
        .flat()
        .every((label) => label === EDGE),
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

/** Whether a tile's top or bottom can only ever point out of the grid, so that it needs nothing to meet it. */
function facesOutOnly(table: Table, tile: number, face: Face): boolean {
  if (isSide(face)) return false;
  const { between, boundary } = table.rules;
  const mayStandElsewhere = [between, boundary?.[opposite(face)]].some((tiles) => tiles?.includes(tile) ?? true);
  return defaultSize(table)[1] === 1 || !mayStandElsewhere;
}

function hint(label: string, face: Face): string {
  if (parseSocket(label)?.kind === 'flippable' && isSide(face))
    return `${label} meets only ${mateOf(label)}, which no module has: one of the faces with ${label} was surely meant to have it.`;
  return `No module has ${mateOf(label)} on ${isSide(face) ? 'a side that can turn towards it' : `its ${opposite(face)}`}.`;
}

/** The faces whose socket nothing meets, whichever way their module stands. */
export function findUnmet(table: Table): Finding[] {
  const { prototypes, rules, recipe } = table;
  const neighbours = neighboursOf(rules);
  const offered = new Set(
    prototypes.flatMap(({ sockets = {} }) => Object.entries(sockets).map((entry) => entry.join())),
  );
  const findings: Finding[] = [];
  for (const [module, tiles] of tilesByModule(table)) {
    const ports = new Map<string, { face: Face; label: string; isMet: boolean }>();
    for (const tile of tiles)
      for (const face of FACES) {
        const prototype = prototypes[tile];
        const label = prototype.sockets?.[face];
        if (label === undefined || label === EDGE) continue;
        const own = faceOf(prototype, face);
        const isMet =
          neighbours[face][tile].length > 0 ||
          offered.has(`${opposite(face)},${mateOf(label)}`) ||
          recipe?.border?.[face] === mateOf(label) ||
          facesOutOnly(table, tile, face);
        const port = ports.get(`${own} ${prototype.part}`) ?? { face: own, label, isMet };
        ports.set(`${own} ${prototype.part}`, { ...port, isMet: port.isMet || isMet });
      }
    const unmet = new Map([...ports.values()].filter(({ isMet }) => !isMet).map(({ face, label }) => [face, label]));
    for (const [face, label] of unmet) {
      const message = `Nothing meets socket ${nameLabel(table, label)} on the ${face} face of "${module}". ${hint(label, face)}`;
      findings.push({ severity: 'warning', code: 'unmet-socket', module, face, message });
    }
  }
  return findings;
}
