#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '#model';
import { COMMANDS } from './commands.ts';
import { diskError } from './disk.ts';
import { packagePath } from './package-path.ts';
import { EXIT, say } from './report.ts';

async function run(): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('mortise').description(description).version(version).exitOverride();
  // Only the command that was asked for is loaded; help needs them all.
  const asked = process.argv[2];
  const names = Object.hasOwn(COMMANDS, asked) ? [asked] : asked === '--version' ? [] : Object.keys(COMMANDS);
  for (const { command } of await Promise.all(names.map((name) => COMMANDS[name]())))
    program.addCommand(command.copyInheritedSettings(program));
  await program.parseAsync();
}

/** Says what went wrong, unless Commander has, and gives the exit status. */
function report(error: Error): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) say(error.message);
  else say(`Unexpected error: ${process.env.MORTISE_DEBUG ? error.stack : error.message}`);
  return EXIT.badInput;
}

// A reader such as `head` may stop listening; that is no failure of ours.
process.stdout.on('error', (error) =>
  process.exit(error.code === 'EPIPE' ? undefined : report(diskError(error, 'Standard output', 'written'))),
);

run().catch((error) => {
  process.exitCode = report(error);
});
