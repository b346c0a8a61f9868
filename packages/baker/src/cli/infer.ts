import { Command } from 'commander';
import { InputError } from '#model';
import { type Inference, infer } from '../infer/infer.ts';
import { readPack } from '../infer/read-pack.ts';
import { findKit, KIT_HELP } from './open-kit.ts';
import { checkOutput } from './output.ts';
import { forceOption } from './replace.ts';
import { say, warn } from './report.ts';
import { saveKit } from './save-kit.ts';

interface Options {
  fresh?: boolean;
  force?: boolean;
  strictness: string;
  output?: string;
}

function summarise({ kit, sockets, setAside }: Inference): void {
  for (const reason of new Set(setAside.map((aside) => aside.reason))) {
    const names = setAside.filter((aside) => aside.reason === reason).map(({ module }) => module);
    say(`Set aside as ${reason}.\n  ${names.join(', ')}`);
  }
  const grid = `cells of ${kit.cellSize.join(' x ')}, pivot at the ${kit.pivot}`;
  say(`Found ${Object.keys(kit.modules).length} modules with ${sockets.length} sockets, in ${grid}.`);
}

async function run(argument: string, { fresh, force, output, ...options }: Options): Promise<void> {
  const strictness = Number(options.strictness);
  if (!(strictness >= 0 && strictness <= 1))
    throw new InputError(`--strictness must be a number from 0 to 1, not "${options.strictness}".`);
  if (output !== undefined) checkOutput(output);
  const location = await findKit(argument);
  // Labels that are about to be replaced needn't be sound.
  const opened = await readPack(location.files, location.entry, { keepFaults: fresh });
  opened.warnings.forEach(warn);
  const inference = infer(opened, { fresh, strictness });
  summarise(inference);
  await saveKit(inference.kit, { ...location, ...opened }, output, { command: 'infer', force, fresh });
}

export const command = new Command('infer')
  .description("propose a cell size, a pivot and sockets from a kit's geometry")
  .argument('<kit>', KIT_HELP)
  .option('--fresh', 'replace the sockets that are already set')
  .option('--strictness <0..1>', 'how alike two faces must be to share a socket', '0.5')
  .option('-o, --output <file>', 'the kit.json to write; without it, the kit is printed')
  .addOption(forceOption())
  .action(run);
