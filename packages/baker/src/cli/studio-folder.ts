import { createHash } from 'node:crypto';
import { lstatSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '#model';
import { type Files, hasFile } from '../io/files/files.ts';
import { isClutter, resolvePath, withoutEndings } from '../io/files/paths.ts';
import { locateKit } from '../io/kit/locate.ts';
import { parseKitJson } from '../schema/kit-json.ts';
import { folderFiles } from './disk.ts';
import { writeOutputs } from './output.ts';

/** The kit file, and a hash of what it holds. */
export interface Revision {
  kitFile: string;
  revision: string;
}

/** All that the app needs in order to read a folder, and to notice when it changes. */
export interface Listing extends Revision {
  name: string;
  /** Differs between two folders of one name. */
  id: string;
  entry?: string;
  /** For each file, a stamp that changes when it does. The kit file's is its revision. */
  stamps: [path: string, stamp: string][];
}

/** The folder that the studio edits. Its kit file is the only one that is ever written. */
export class StudioFolder {
  private readonly root: string;
  private readonly files: Files;
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(
    folder: string,
    private readonly entry?: string,
  ) {
    this.root = realpathSync(folder);
    this.files = folderFiles(this.root);
  }

  async list(): Promise<Listing> {
    const { entry, root } = this;
    const { kitFile, revision } = await this.revision();
    const stampOf = (path: string): string => {
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      return path === kitFile ? revision : `${stats?.size} ${stats?.ctimeMs}`;
    };
    const name = entry && entry !== 'kit.json' ? withoutEndings(entry).replace(/\.kit\.json$/i, '') : basename(root);
    return {
      name,
      id: this.hash(kitFile, new Uint8Array()),
      entry,
      kitFile,
      revision,
      stamps: (await this.files.list()).map((path) => [path, stampOf(path)]),
    };
  }

  async read(asked: string): Promise<Uint8Array> {
    const path = resolvePath('The request', asked);
    if (isClutter(path)) throw new InputError(`${path} is hidden, and so no part of the kit.`);
    return this.files.read(path);
  }

  /** Replaces the kit file if it is still at `expected`; if not, writes nothing and gives undefined. */
  save(bytes: Uint8Array, expected: string): Promise<Revision | undefined> {
    // One at a time, or two tabs could both find their revision still in place.
    const saving = this.lastSave.then(async () => {
      const { kitFile, revision } = await this.revision();
      if (revision !== expected) return undefined;
      parseKitJson(bytes, kitFile);
      await writeOutputs({ path: join(this.root, kitFile), content: bytes });
      return { kitFile, revision: this.hash(kitFile, bytes) };
    });
    this.lastSave = saving.catch(() => {});
    return saving;
  }

  private async revision(): Promise<Revision> {
    const { kitFile } = await locateKit(this.files, this.entry);
    const bytes = (await hasFile(this.files, kitFile)) ? await this.files.read(kitFile) : new Uint8Array();
    return { kitFile, revision: this.hash(kitFile, bytes) };
  }

  /** The path counts too, so that a tab left open cannot save into the next kit that is served on its port. */
  private hash(kitFile: string, bytes: Uint8Array): string {
    return createHash('sha256').update(join(this.root, kitFile)).update(bytes).digest('hex');
  }
}
