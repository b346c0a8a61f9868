import { cpSync, existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { InputError } from '#model';
import { diskError } from './disk.ts';
import { findKit } from './open-kit.ts';
import { packagePath } from './package-path.ts';
import { say } from './report.ts';
import { StudioFolder } from './studio-folder.ts';
import { LOOPBACK, startStudio } from './studio-server.ts';

const DEFAULT_PORT = 3000;
const ANY_PORT = 0;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

/** Copies a bundled kit into the working folder, unless an earlier run has. */
function copyBundled(source: string, name: string): string {
  if (existsSync(name)) return name;
  try {
    cpSync(source, name, { recursive: true });
  } catch (error) {
    throw diskError(error, name, 'written');
  }
  say(`Copied the bundled kit to ${resolve(name)}`);
  return name;
}

async function folderFor(argument: string): Promise<StudioFolder> {
  const { folder, entry, isBundled } = await findKit(argument);
  if (!folder)
    throw new InputError(`${argument}: a zip cannot be edited in place. Unpack it, or drop it on the studio.`);
  const studioFolder = new StudioFolder(isBundled ? copyBundled(folder, argument.toLowerCase()) : folder, entry);
  say(`Edits are saved to ${(await studioFolder.list()).kitFile} as you make them.`);
  return studioFolder;
}

async function run(argument: string | undefined, { port }: { port?: number }): Promise<void> {
  const appFolder = packagePath('app/dist');
  if (!existsSync(appFolder)) throw new InputError('The app is not built. In a checkout, run "npm run build" first.');
  const folder = argument === undefined ? undefined : await folderFor(argument);
  const elsewhere = (error: NodeJS.ErrnoException): Promise<Server> => {
    if (error.syscall !== 'listen') throw error;
    if (port === undefined) return startStudio(appFolder, ANY_PORT, folder);
    throw new InputError(
      `Port ${port} is ${error.code === 'EADDRINUSE' ? 'in use' : 'not allowed'}. Choose another with --port.`,
    );
  };
  const server = await startStudio(appFolder, port ?? DEFAULT_PORT, folder).catch(elsewhere);
  console.log(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  say('Open that address in a browser. Ctrl+C stops the studio.');
}

export const command = new Command('studio')
  .description('serve the app on this computer, and edit a kit in place')
  .argument('[kit]', 'a model, kit.json or folder, or the name of a bundled kit, which is copied here first')
  .option('--port <number>', `the port (default: ${DEFAULT_PORT}, or any free one)`, parsePort)
  .action(run);
