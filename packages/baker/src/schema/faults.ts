import {
  cellCount,
  FACES,
  type Face,
  InputError,
  isSide,
  isWithin,
  LIMITS,
  parseSocket,
  type SocketInfo,
  type SocketKind,
  type Vec3,
} from '#model';
import { type Kit, type KitModule, type KitPair, ONE_CELL, pieceName } from './kit.ts';

/** Something that keeps a kit from baking. */
export interface Fault {
  code: string;
  module?: string;
  face?: Face;
  message: string;
}

/** The module, and perhaps the face, that an exclusion names; undefined when the kit has no such thing. */
export function parseExclusion({ modules }: Kit, exclusion: string): { module: string; face?: Face } | undefined {
  if (Object.hasOwn(modules, exclusion)) return { module: exclusion };
  const colon = exclusion.lastIndexOf(':');
  const module = exclusion.slice(0, colon).trim();
  const face = exclusion
    .slice(colon + 1)
    .trim()
    .toLowerCase() as Face;
  return colon > 0 && Object.hasOwn(modules, module) && FACES.includes(face) ? { module, face } : undefined;
}

/** How many cells of a box lie on one of its faces. */
export const faceArea = (size: Vec3, face: Face): number => cellCount(size) / size[FACES.indexOf(face) >> 1];

/** The sockets of a kit's labels, in the order of their first use, each with the module that it is first on. */
function socketsInUse({ modules }: Kit): { id: number; kind: SocketKind; module: string }[] {
  const firstUsers = new Map<string, string>();
  for (const [module, { sockets = {} }] of Object.entries(modules))
    for (const label of Object.values(sockets).flat()) if (!firstUsers.has(label)) firstUsers.set(label, module);
  return [...firstUsers].flatMap(([label, module]) => {
    const socket = parseSocket(label);
    return socket && socket.kind !== 'edge' ? { id: socket.id, kind: socket.kind, module } : [];
  });
}

/** The kit's socket table, with a row for every number in use: one that it lacks takes its kind from its first label. */
export function socketsOf(kit: Kit): Record<string, SocketInfo> {
  const table = { ...kit.sockets };
  for (const { id, kind } of socketsInUse(kit)) if (!table[id]?.kind) table[id] = { ...table[id], kind };
  for (const id in table) if (!table[id].kind) table[id] = { ...table[id], kind: 'symmetric' };
  return table;
}

type Report = (code: string, message: string) => void;

function labelChecker(kit: Kit): (label: string, face: Face, report: Report) => void {
  const table = socketsOf(kit);
  let firstUsers: Map<string, string> | undefined;
  return (label, face, report) => {
    const socket = parseSocket(label);
    if (!socket || (socket.kind === 'vertical' && socket.mirrored))
      report('bad-label', `"${label}" is not a socket label. Write one like 4s, 3, 3f, 7_0 to 7_3, or ?.`);
    else if (socket.kind === 'vertical' && isSide(face))
      report('vertical-on-side', `"${label}" is a vertical socket, which may only be on a top or a bottom.`);
    else if (socket.kind !== 'edge' && table[socket.id].kind !== socket.kind) {
      const { kind } = table[socket.id];
      firstUsers ??= new Map(
        socketsInUse(kit)
          .reverse()
          .map((use) => [`${use.id} ${use.kind}`, use.module]),
      );
      const user = firstUsers.get(`${socket.id} ${kind}`);
      const where = user === undefined ? 'in the socket table' : `on "${user}"`;
      report(
        'two-kinds',
        `"${label}" is ${socket.kind}, but socket ${socket.id} is ${kind} ${where}. A number has one kind.`,
      );
    }
  };
}

function checkPair({ modules }: Kit, { a, aFace, aPart, b, bFace, bPart }: KitPair, report: Report): void {
  for (const [name, part] of [
    [a, aPart],
    [b, bPart],
  ] as const)
    if (!Object.hasOwn(modules, name)) report('bad-pair', `A pair names "${name}", but there is no such module.`);
    else if (part && !isWithin(modules[name].size ?? ONE_CELL, part))
      report('bad-pair', `A pair names part ${part} of "${name}", which lies outside it.`);
  if (isSide(aFace) ? !isSide(bFace) : isSide(bFace) || aFace === bFace)
    report('bad-pair', `A pair has the ${aFace} of "${a}" touch the ${bFace} of "${b}", which no turn can do.`);
}

/** The fewest prototypes that a module can bake to. */
const leastPrototypes = ({ size = ONE_CELL, turns, mirror }: KitModule): number =>
  (cellCount(size) > 1 ? cellCount(size) * (turns ? new Set(turns).size : 4) : 1) * (mirror ? 2 : 1);

export const tooManyPrototypes = (count: number): string =>
  `The kit makes at least ${count.toLocaleString('en')} prototypes; the limit is ${LIMITS.prototypes.toLocaleString('en')}.`;

/** Everything that keeps a kit from baking. Each message stands alone but for the module and face beside it. */
export function faultsOf(kit: Kit): Fault[] {
  const least = Object.values(kit.modules).reduce((sum, module) => sum + leastPrototypes(module), 0);
  if (least > LIMITS.prototypes) return [{ code: 'too-large', message: tooManyPrototypes(least) }];
  const faults: Fault[] = [];
  const checkLabel = labelChecker(kit);
  for (const [module, { sockets, exclude, turns, size = ONE_CELL, alternatives = [], props = [] }] of Object.entries(
    kit.modules,
  )) {
    if ([...alternatives, ...props].some((source) => pieceName(source) === undefined))
      faults.push({ code: 'no-model', module, message: 'One of its alternatives or props has no model or image.' });
    if (turns?.length === 0) faults.push({ code: 'no-turns', module, message: 'Its list of turns is empty.' });
    for (const face of FACES) {
      const report: Report = (code, message) => faults.push({ code, module, face, message });
      const labels = sockets?.[face] ?? [];
      if (Array.isArray(sockets?.[face]) && labels.length !== faceArea(size, face))
        report(
          'bad-label',
          `There are ${labels.length} labels (${labels}) for a face of ${faceArea(size, face)} cell(s).`,
        );
      for (const label of typeof labels === 'string' ? [labels] : labels) checkLabel(label, face, report);
      for (const exclusion of exclude?.[face] ?? [])
        if (!parseExclusion(kit, exclusion))
          report('bad-exclusion', `The exclusion "${exclusion}" names no module. Write one like Wall or Wall:east.`);
    }
  }
  for (const pair of kit.pairs ?? []) checkPair(kit, pair, (code, message) => faults.push({ code, message }));
  if (kit.blank !== undefined && !Object.hasOwn(kit.modules, kit.blank))
    faults.push({ code: 'bad-blank', message: `The blank module "${kit.blank}" is not in the kit.` });
  return faults;
}

/** Throws the first few faults as one message, a line each. `fileOf` says which file is to blame. */
export function refuseFaults(faults: Fault[], fileOf?: (fault: Fault) => string): void {
  const SHOWN = 8;
  const lines = faults.slice(0, SHOWN).map((fault) => {
    const { module, face, message } = fault;
    const place = [fileOf?.(fault), module !== undefined && `module "${module}"`, face && `${face} face`];
    return [place.filter(Boolean).join(', '), message].filter(Boolean).join(': ');
  });
  if (faults.length > SHOWN) lines.push(`… and ${faults.length - SHOWN} more.`);
  if (lines.length > 0) throw new InputError(lines.join('\n'));
}
