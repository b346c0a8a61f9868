import { Command } from 'commander';
import { type Grid, gridOf } from '#model';
import { check } from '../check/check.ts';
import type { Finding, Report, Suggestion } from '../check/finding.ts';
import { groupBy } from '../schema/group-by.ts';
import { KIT_HELP, openKit } from './open-kit.ts';
import { counted, EXIT, printable } from './report.ts';

// A terminal has room for so many suggestions, and findings that one change mends. `--json` gives them all.
const SHOWN = 5;
const EFFECTS_SHOWN = 3;

/** Materials as they lie on a map of the cell; the top beside the bottom, if there is one. */
function drawCorners(grid: Grid, corners: string[]): string[] {
  const count = grid.corners.length;
  const width = Math.max(...corners.map(({ length }) => length)) + 1;
  const byRow = [...groupBy(grid.outline.keys(), (corner) => grid.outline[corner][1])].sort(([a], [b]) => a - b);
  const draw = (row: number[], floor: number): string =>
    row
      .toSorted((a, b) => grid.outline[a][0] - grid.outline[b][0])
      .reduce((line, corner) => line.padEnd((grid.outline[corner][0] + 0.5) * width) + corners[floor + corner], '')
      .padEnd(2 * width);
  return byRow.map(([, row]) =>
    `    ${draw(row, 0)}${corners.length > count ? `|  ${draw(row, count)}` : ''}`.trimEnd(),
  );
}

function describe(grid: Grid, { findings, suggestions }: Report): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const effects = groupBy(findings, ({ causedBy }) => causedBy);
  function lineOf(finding: Finding): string[] {
    const { severity, code, message, causedBy } = finding;
    if (causedBy === undefined) return [`${severity} ${code}: ${message}`];
    const others = effects.get(causedBy) ?? [];
    const place = others.indexOf(finding);
    if (place < EFFECTS_SHOWN) return [`  also mends ${code}: ${message}`];
    return place === EFFECTS_SHOWN ? [`  also mends ${others.length - place} more.`] : [];
  }
  const linesOf = ({ message, corners }: Suggestion): string[] => [
    `suggestion: ${message}`,
    ...(corners ? drawCorners(grid, corners) : []),
  ];
  return [
    ...findings.flatMap(lineOf),
    ...suggestions.slice(0, SHOWN).flatMap(linesOf),
    ...(suggestions.length > SHOWN ? [`--json lists ${counted(suggestions.length - SHOWN, 'more suggestion')}.`] : []),
    findings.length > 0
      ? `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}.`
      : 'No problems found.',
  ].join('\n');
}

async function run(argument: string, { json }: { json?: boolean }): Promise<void> {
  const { kit, models } = await openKit(argument, { keepFaults: true });
  const report = check(kit, models);
  process.stdout.write(`${json ? JSON.stringify(report, undefined, 2) : printable(describe(gridOf(kit), report))}\n`);
  if (report.findings.some(({ severity }) => severity === 'error')) process.exitCode = EXIT.failed;
}

export const command = new Command('check')
  .description('report what is wrong with a kit, and which pieces it lacks')
  .argument('<kit>', KIT_HELP)
  .option('--json', 'print the report as JSON')
  .action(run);
