import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Command } from 'commander';
import { InputError } from '#model';
import { bake } from '../bake/bake.ts';
import { isImage, isModel } from '../io/files/paths.ts';
import { packModels, piecesOf } from '../io/gltf/models.ts';
import { isGzipped } from './disk.ts';
import { inputsOf, KIT_HELP, openKit } from './open-kit.ts';
import { type Output, writeOutputs } from './output.ts';
import { checkReplaceable, forceOption } from './replace.ts';
import { counted, say } from './report.ts';

async function run(argument: string, { output, force }: { output: string; force?: boolean }): Promise<void> {
  if (isModel(output) || isImage(output))
    throw new InputError(`${output}: a table is a .json file. For a world, use "mortise generate".`);
  const opened = await openKit(argument);
  const { kit, models } = opened;
  checkReplaceable(output, 'table', inputsOf(opened), force);
  const table = bake(kit);
  const beside: Output[] = [];
  if (piecesOf(models).size > 0) {
    const path = `${output.replace(/(\.json)?(\.gz)?$/i, '')}.models.glb`;
    checkReplaceable(path, 'model', inputsOf(opened), force);
    table.models = basename(path);
    beside.push({ path, content: await packModels(models) });
  }
  const text = `${JSON.stringify(table)}\n`;
  await writeOutputs({ path: output, content: isGzipped(output) ? gzipSync(text) : text }, ...beside);
  const written = [output, table.models].filter(Boolean).join(' and ');
  say(
    `Baked ${counted(Object.keys(kit.modules).length, 'module')} into ${counted(table.prototypes.length, 'prototype')}: ${written}`,
  );
}

export const command = new Command('bake')
  .description('bake a kit into the table and the models that a game ships')
  .argument('<kit>', KIT_HELP)
  .requiredOption(
    '-o, --output <file>',
    'the table; for table.json or table.json.gz, the models go in table.models.glb',
  )
  .addOption(forceOption())
  .action(run);
