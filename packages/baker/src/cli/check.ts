import { Command } from 'commander';
import { check } from '../check/check.ts';
import type { Report } from '../check/finding.ts';
import { KIT_HELP, openKit } from './open-kit.ts';
import { counted, EXIT, printable } from './report.ts';

function describe({ findings, suggestions }: Report): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return [
    ...findings.map(({ severity, code, message }) => `${severity} ${code}: ${message}`),
    ...suggestions.map(({ message }) => `suggestion: ${message}`),
    findings.length > 0
      ? `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}.`
      : 'No problems found.',
  ].join('\n');
}

async function run(argument: string, { json }: { json?: boolean }): Promise<void> {
  const { kit, models } = await openKit(argument, { keepFaults: true });
  const report = check(kit, models);
  process.stdout.write(`${json ? JSON.stringify(report, undefined, 2) : printable(describe(report))}\n`);
  if (report.findings.some(({ severity }) => severity === 'error')) process.exitCode = EXIT.failed;
}

export const command = new Command('check')
  .description('report what is wrong with a kit, and which pieces it lacks')
  .argument('<kit>', KIT_HELP)
  .option('--json', 'print the report as JSON')
  .action(run);
