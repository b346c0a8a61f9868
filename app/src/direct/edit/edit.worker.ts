import { expose } from 'comlink';
import { readWorld } from '#baker';
import { type Block, type Choice, Editor, type EditResult, type Reroll, type Stroke } from '#edit';
import { parseJson } from '#kit';
import type { Table, Vec3, World } from '#model';
import { type Explained, tableHash } from '#solver3d';
import type { Change } from './changes.ts';

/** What an edit changed, or why it was refused. */
export type Outcome = { status: 'solved'; change: Change } | Explained;

// Kept between worlds, so that its rules are compiled once.
let kit: { table: Table; hash: string };
let editor: Editor;

function outcomeOf({ changed, ...result }: EditResult): Outcome {
  if (result.status !== 'solved') return result;
  const keys = { recipe: editor.recipe, tableHash: kit.hash, marks: editor.marks };
  return { status: 'solved', change: { cells: changed, entries: changed.map((cell) => editor.entryAt(cell)), keys } };
}

const api = {
  readWorld: (bytes: Uint8Array, file: string): World => readWorld(parseJson(bytes, file), file),
  /** The table is left out if it is the last one. */
  open(world: World, table?: Table): void {
    if (table) kit = { table, hash: tableHash(table) };
    editor = new Editor(kit.table, world);
  },
  brush: (stroke: Stroke): Outcome => outcomeOf(editor.brush(stroke)),
  reroll: (part: Reroll): Outcome => outcomeOf(editor.reroll(part)),
  build: (block: Block): Outcome => outcomeOf(editor.build(block)),
  unpin: (at: Vec3): Outcome => outcomeOf(editor.unpin(at)),
  choicesAt: (at: Vec3): Choice[] => editor.choicesAt(at),
};

export type EditApi = typeof api;

expose(api);
