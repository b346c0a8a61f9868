// Single slips in a sound kit, and whether `check` traces each to its module.
import { EDGE, formatSocket, gridOf, isSide, parseSocket, Random } from '#model';
import { defaultSize, generate } from '#solver3d';
import { bake } from '../../src/bake/bake.ts';
import { checkAtRest } from '../../src/check/check.ts';
import { withChange } from '../../src/check/diagnose.ts';
import type { Fix } from '../../src/check/finding.ts';
import type { OpenedKit } from '../../src/io/kit/read-kit.ts';
import { FLAGS, type Kit } from '../../src/schema/kit.ts';

export interface Slip {
  kind: 'cleared' | 'mistyped' | 'turned' | 'swapped' | 'flag';
  module: string;
  fix: Fix;
}

const UNUSED_NUMBER = 999;

/**
 * Each label cleared, given a number that nothing has, flipped or turned, and swapped for that of a random face of the
 * same kind; and each flag of each module set or cleared. They come shuffled, so that any first few are a fair sample.
 */
export function slipsOf(kit: Kit): Slip[] {
  const [grid, random] = [gridOf(kit), new Random(1)];
  const faces = Object.entries(kit.modules).flatMap(([module, { sockets }]) =>
    grid.faces.flatMap((face) => {
      const labels = [sockets?.[face] ?? EDGE].flat();
      return labels.flatMap((label, at) => (label === EDGE ? [] : { module, face, label, labels, at }));
    }),
  );
  const ofLabels = faces.flatMap(({ module, face, label, labels, at }) => {
    const socket = parseSocket(label);
    if (!socket || socket.kind === 'edge') return [];
    const others = faces.filter((other) => other.label !== label && isSide(other.face) === isSide(face));
    const wrong = {
      cleared: EDGE,
      mistyped: formatSocket({ ...socket, id: UNUSED_NUMBER }),
      turned: formatSocket({
        ...socket,
        ...(socket.kind === 'flippable' && { flipped: !socket.flipped }),
        ...(socket.kind === 'vertical' && { turn: grid.wrapTurn(socket.turn + 1) }),
      }),
      swapped: others[random.below(others.length)]?.label ?? label,
    };
    return Object.entries(wrong)
      .filter(([, each]) => each !== label)
      .map(
        ([kind, each]) =>
          ({ kind, module, fix: { sockets: { [face]: labels.length > 1 ? labels.with(at, each) : each } } }) as Slip,
      );
  });
  const ofFlags = Object.entries(kit.modules).flatMap(([module, { flags = [] }]) =>
    FLAGS.map(
      (flag): Slip => ({
        kind: 'flag',
        module,
        fix: { flags: flags.includes(flag) ? flags.filter((each) => each !== flag) : [...flags, flag] },
      }),
    ),
  );
  return [...ofLabels, ...ofFlags]
    .map((slip) => ({ slip, rank: random.fraction() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ slip }) => slip);
}

/** A map that is wide enough to have a middle, and solves at once. */
const WIDTH = 6;

/** A slip breaks a kit if it leads to any finding, or if a small world no longer solves. It is grave if a module is lost. */
export function verdictOn(
  { kit: sound, models }: Pick<OpenedKit, 'kit' | 'models'>,
  slip: Slip,
): { breaks: boolean; isGrave: boolean; isNamed: boolean; isUndone: boolean } {
  const kit = withChange(sound, slip);
  const table = bake(kit);
  const findings = checkAtRest(kit, table, models);
  const isGrave =
    findings.length > 0
      ? findings.some(({ code }) => ['empty-layer', 'never-placed', 'edge-only'].includes(code)) ||
        /never be placed|only at the edge/.test(findings[0].message)
      : generate(table, { size: [WIDTH, defaultSize(table)[1], WIDTH] }).status !== 'solved';
  const [{ module, fix } = {}] = findings;
  const isNamed = module === slip.module;
  const said = ({ modules }: Kit): string =>
    JSON.stringify([modules[slip.module].sockets, modules[slip.module].flags?.toSorted() ?? []]);
  const isUndone = isNamed && fix !== undefined && said(withChange(kit, { module, fix })) === said(sound);
  return { breaks: isGrave || findings.length > 0, isGrave, isNamed, isUndone };
}
