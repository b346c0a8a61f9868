import { InputError, type Table } from '#model';
import { bake } from '../bake/bake.ts';
import type { Models } from '../io/gltf/models.ts';
import { type Fault, faultsOf } from '../schema/faults.ts';
import { isImageKit, type Kit } from '../schema/kit.ts';
import { checkEdges } from './check-edges.ts';
import type { Finding, Report } from './finding.ts';
import { findMismatches } from './mismatches.ts';
import { suggestPieces } from './missing-pieces.ts';
import { findOneSided } from './one-sided.ts';
import { findOutside } from './outside.ts';
import { findUnplaceable } from './placement.ts';
import { sampleWorlds } from './samples.ts';
import { findSocketless, findUnmet } from './sockets.ts';

/** The findings that the rules alone show. It is quick enough to run after every edit. */
export function checkStructure(kit: Kit, table: Table): Finding[] {
  const socketless = findSocketless(kit);
  if (socketless.some(({ severity }) => severity === 'error')) return [...socketless, ...findOneSided(kit)];
  const isSaid = ({ module }: Finding): boolean => socketless.some((finding) => finding.module === module);
  return [
    ...socketless,
    ...findOneSided(kit),
    ...findUnmet(table),
    ...findUnplaceable(table).filter((finding) => !isSaid(finding)),
  ];
}

/** The findings that the meshes show. */
function checkGeometry(kit: Kit, table: Table, models: Models): Finding[] {
  if (isImageKit(kit)) return checkEdges(kit, models);
  const outside = findOutside(kit, table, models);
  return [
    ...outside,
    ...findMismatches(kit, table, models).filter(({ module }) => !outside.some((each) => each.module === module)),
  ];
}

function findingOf({ code, module, face, message }: Fault): Finding {
  const place = module === undefined ? '' : `"${module}"${face ? `, ${face} face` : ''}: `;
  return { severity: 'error', code, module, face, message: place + message };
}

/**
 * Reports everything that is wrong with a kit, errors first, and suggests the pieces that it lacks.
 * The same kit always gets the same report.
 *
 * @example
 * const { kit, models } = await readKit(files, undefined, { keepFaults: true });
 * const { findings, suggestions } = check(kit, models);
 */
export function check(kit: Kit, models: Models): Report {
  const faults = faultsOf(kit);
  if (faults.length > 0) return { findings: faults.map(findingOf), suggestions: [] };
  const table = bake(kit);
  const findings = checkStructure(kit, table);
  try {
    if (findings.every(({ severity }) => severity !== 'error')) findings.push(...sampleWorlds(table, findings));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.push({ severity: 'error', code: 'bad-recipe', message: error.message });
  }
  findings.push(...checkGeometry(kit, table, models));
  return { findings: findings.sort((a, b) => a.severity.localeCompare(b.severity)), suggestions: suggestPieces(table) };
}
