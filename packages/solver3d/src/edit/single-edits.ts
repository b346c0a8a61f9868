// One edit of a world, for those who keep no editor. Each call opens the whole world, so it costs more in a large one.
import type { Vec3 } from '../grid/places.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { GenerateResult } from '../table/conclude.ts';
import type { RunOptions } from '../table/problem-of.ts';
import type { Stroke } from './brush.ts';
import type { Choice } from './choices.ts';
import { Editor, type EditResult } from './editor.ts';
import type { Reroll } from './reroll.ts';

function outcomeOf(editor: Editor, edit: (editor: Editor) => EditResult): GenerateResult {
  const { changed: _, ...result } = edit(editor);
  return result.status === 'solved' ? { status: 'solved', world: editor.world } : result;
}

/**
 * A world with a module or a tag painted on some cells: see `Editor.brush`. The world given is not changed.
 *
 * @example
 * const { world: painted } = brush(table, world, { module: '#road', cells: [[4, 0, 4], [5, 0, 4]] });
 */
export const brush = (table: Table, world: World, stroke: Stroke, options?: RunOptions): GenerateResult =>
  outcomeOf(new Editor(table, world, options), (editor) => editor.brush(stroke));

/**
 * A world with a box made afresh, or all but that box: see `Editor.reroll`. The world given is not changed.
 *
 * @example
 * const { world: next } = reroll(table, world, { box: { at: [4, 0, 4], size: [6, 8, 6] } });
 */
export const reroll = (table: Table, world: World, part: Reroll, options?: RunOptions): GenerateResult =>
  outcomeOf(new Editor(table, world, options), (editor) => editor.reroll(part));

/** Lists what could stand in a cell of a world, if it were not pinned. */
export const choicesAt = (table: Table, world: World, at: Vec3): Choice[] => new Editor(table, world).choicesAt(at);
