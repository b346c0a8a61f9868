import {
  cellCount,
  didYouMean,
  EDGE,
  FACE_NAMES,
  type Face,
  type Grid,
  gridOf,
  InputError,
  isSide,
  isWithin,
  LIMITS,
  parseSocket,
  type SocketInfo,
  type SocketKind,
  type Vec3,
} from '#model';
import { type Kit, type KitModule, type KitPair, ONE_CELL, pieceName, type Source, tagsOf } from './kit.ts';
import { cornersOfPart, cornersOnFace, nextPart, partsOf, partsOnFace } from './parts.ts';

/** Something that keeps a kit from baking. */
export interface Fault {
  code: string;
  module?: string;
  face?: Face;
  message: string;
}

/** The module, and perhaps the face, that an exclusion names; undefined when the kit has no such thing. */
export function parseExclusion(kit: Kit, exclusion: string): { module: string; face?: Face } | undefined {
  const { modules } = kit;
  if (Object.hasOwn(modules, exclusion)) return { module: exclusion };
  const colon = exclusion.lastIndexOf(':');
  const module = exclusion.slice(0, colon).trim();
  const face = exclusion
    .slice(colon + 1)
    .trim()
    .toLowerCase() as Face;
  return colon > 0 && Object.hasOwn(modules, module) && gridOf(kit).faces.includes(face) ? { module, face } : undefined;
}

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
  const { turns } = gridOf(kit);
  let firstUsers: Map<string, string> | undefined;
  return (label, face, report) => {
    const socket = parseSocket(label);
    if (!socket || (socket.kind === 'vertical' && (socket.mirrored || !turns.includes(socket.turn))))
      report(
        'bad-label',
        `"${label}" is not a socket label. Write one like 4s, 3, 3f, 7_0 to 7_${turns.at(-1)}, or ?.`,
      );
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

/** Reports the faces and turns that this grid's cells lack. */
function checkOnGrid(grid: Grid, faces: Face[], turns: number[], report: Report): void {
  for (const face of new Set(faces))
    if (!grid.faces.includes(face))
      report(
        'bad-face',
        `A cell of the ${grid.name} grid has no ${face} face. Its sides are ${grid.sides.join(', ')}. Check the kit's "grid".`,
      );
  for (const turn of turns)
    if (!grid.turns.includes(turn))
      report('bad-turn', `The ${grid.name} grid has no turn ${turn}. Its turns run from 0 to ${grid.turns.at(-1)}.`);
}

function checkPair(kit: Kit, { a, aFace, aPart, b, bFace, bPart, turn = 0 }: KitPair, report: Report): void {
  const { modules } = kit;
  checkOnGrid(gridOf(kit), [aFace, bFace], [turn], (code, message) =>
    report(code, `The pair of "${a}" and "${b}": ${message}`),
  );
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
const leastPrototypes = (grid: Grid, { size = ONE_CELL, turns, mirror }: KitModule): number =>
  (cellCount(size) > 1 ? cellCount(size) * (turns ? new Set(turns).size : grid.turns.length) : 1) * (mirror ? 2 : 1);

export const tooManyPrototypes = (count: number): string =>
  `The kit makes at least ${count.toLocaleString('en')} prototypes; the limit is ${LIMITS.prototypes.toLocaleString('en')}.`;

/** Whether a module's cells hang together by their faces, which a thin column of triangles does not. */
function isWhole(grid: Grid, size: Vec3): boolean {
  const [parts, reached] = [partsOf(size), new Set([0])];
  for (const index of reached)
    for (const face of grid.faces) reached.add(nextPart(grid, size, parts[index], face) ?? 0);
  return reached.size === parts.length;
}

function checkCorners(grid: Grid, module: KitModule, report: Report): void {
  const { corners = [], size = ONE_CELL } = module;
  const once = grid.corners.length * cellCount(size);
  if (corners.length <= 1) return;
  if (corners.length !== once && corners.length !== 2 * once) {
    const order = `${grid.corners.join(', ')}${cellCount(size) > 1 ? ', for each cell in turn' : ''}`;
    report(
      'bad-corners',
      `It has ${corners.length} corners. Give ${once} (${order}), or ${2 * once} for the bottom and then the top.`,
    );
    return;
  }
  const parts = partsOf(size);
  const materials = (index: number, face: Face, fromBeyond?: boolean): string =>
    JSON.stringify(cornersOnFace(grid, cornersOfPart(grid, module, index) as string[], face, fromBeyond));
  for (const [index, part] of parts.entries())
    for (const face of grid.faces) {
      const next = nextPart(grid, size, part, face) ?? index;
      if (next > index && materials(index, face) !== materials(next, grid.opposite(face), true))
        report(
          'bad-corners',
          `Its cells ${part} and ${parts[next]} give different materials for a corner that they share.`,
        );
    }
}

function checkDressing({ modules, dressing = {} }: Kit, faults: Fault[]): void {
  const code = 'bad-dressing';
  for (const [module, { spots = [] }] of Object.entries(modules))
    for (const name of new Set(spots.flatMap((spot) => spot.dressing)))
      if (!Object.hasOwn(dressing, name))
        faults.push({
          code,
          module,
          message: `A spot names the dressing "${name}", which the kit lacks.${didYouMean(name, Object.keys(dressing))}`,
        });
  const names = new Set(
    Object.entries(modules).flatMap(([name, module]) => [name, ...tagsOf(module).map((tag) => `#${tag}`)]),
  );
  for (const [name, { models, on }] of Object.entries(dressing)) {
    const report = (problem: string): number => faults.push({ code, message: `The dressing "${name}" ${problem}` });
    if (models.some((source) => pieceName(source) === undefined)) report('has an entry with no model or image.');
    for (const each of on?.modules ?? [])
      if (!names.has(each)) report(`is on "${each}", which the kit lacks.${didYouMean(each, names)}`);
    for (const label of on?.sockets ?? [])
      if (!parseSocket(label)) report(`is on "${label}", which is not a socket label.`);
  }
}

function checkModule(grid: Grid, module: KitModule, report: Report): void {
  const { sockets = {}, exclude = {}, walkable = [], turns, size = ONE_CELL } = module;
  const { alternatives = [], props = [], pieces = [] } = module;
  const isEmpty = (source: Source): boolean => pieceName(source) === undefined;
  if ([...alternatives, ...props].some(isEmpty))
    report('no-model', 'One of its alternatives or props has no model or image.');
  if (pieces.some(isEmpty)) report('no-model', 'One of its pieces has no model or image.');
  if (turns?.length === 0) report('no-turns', 'Its list of turns is empty.');
  if (!isWhole(grid, size))
    report('bad-size', `On the ${grid.name} grid, the cells of size ${size.join('x')} do not all touch.`);
  const labelled = FACE_NAMES.filter((face) => (sockets[face] ?? EDGE) !== EDGE || exclude[face]?.length);
  checkOnGrid(grid, [...labelled, ...walkable], turns ?? [], report);
  checkCorners(grid, module, report);
}

/** Everything that keeps a kit from baking. Each message stands alone but for the module and face beside it. */
export function faultsOf(kit: Kit): Fault[] {
  const grid = gridOf(kit);
  const least = Object.values(kit.modules).reduce((sum, module) => sum + leastPrototypes(grid, module), 0);
  if (least > LIMITS.prototypes) return [{ code: 'too-large', message: tooManyPrototypes(least) }];
  const faults: Fault[] = [];
  const checkLabel = labelChecker(kit);
  for (const [module, fields] of Object.entries(kit.modules)) {
    const { sockets, exclude, size = ONE_CELL } = fields;
    checkModule(grid, fields, (code, message) => faults.push({ code, module, message }));
    for (const face of grid.faces) {
      const report: Report = (code, message) => faults.push({ code, module, face, message });
      const labels = sockets?.[face] ?? EDGE;
      const area = Array.isArray(labels) ? partsOnFace(grid, size, face).length : undefined;
      if (area !== undefined && labels.length !== area)
        report('bad-label', `There are ${labels.length} labels (${labels}) for a face of ${area} cell(s).`);
      for (const label of [labels].flat()) checkLabel(label, face, report);
      for (const exclusion of exclude?.[face] ?? [])
        if (!parseExclusion(kit, exclusion))
          report(
            'bad-exclusion',
            `The exclusion "${exclusion}" names no module. Write one like Wall or Wall:${grid.sides[1]}.`,
          );
    }
  }
  for (const [id, { mirror = 0 }] of Object.entries(kit.sockets))
    checkOnGrid(grid, [], [mirror], (code, message) =>
      faults.push({ code, message: `The mirror of socket ${id}: ${message}` }),
    );
  checkDressing(kit, faults);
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
