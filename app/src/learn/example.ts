// The example that is being built. It is no part of the kit until its lesson is applied.

import type { Kit, Standing } from '#baker';
import { cellsOf } from '#kit';
import { byAxis, isWithin, type Vec3 } from '#model';
import { commit } from '../project/history.ts';
import { createKitStore } from '../project/kit-store.ts';
import { Sketch } from '../project/sketches.ts';

export interface Example {
  /** Modules that the kit lacks stay here unseen, since undoing an edit of the kit may bring them back. */
  standing: Standing[];
  /** The size of an opened scene. One that is built by hand is as large as the box round its modules. */
  size?: Vec3;
  /** Whether to learn in every turn. */
  turns: boolean;
  /** The width of the patterns to learn. Left out, pairs of neighbours are learned. */
  patterns?: number;
}

interface Building {
  /** The module that a click places, unless `isErasing`. */
  brush?: string;
  isErasing: boolean;
  turn: number;
  /** Where the cursor was last put, and on a board of which size. */
  pointed?: { at: Vec3; board: Vec3 };
}

/** The board on which an example is built by hand. */
const BOARD: Vec3 = [10, 8, 10];
const FIRST_COLUMN: Vec3 = [4, 0, 4];
const BLANK: Example = { standing: [], turns: true };

export const useBuilding = createKitStore<Building>(() => ({ isErasing: false, turn: 0 }));

export const keptExample = new Sketch('example', 'learn', BLANK);

export const useExample = (): Example => keptExample.use(({ work }) => work ?? BLANK);

export const boardOf = ({ size }: Example): Vec3 => size ?? BOARD;

/** Whether a module of the example is among the kit's. */
export const isIn = (kit: Kit, { module }: Standing): boolean => Object.hasOwn(kit.modules, module);

/** On a board that it has not been on, the cursor is in the highest layer that is built on, so that all of it shows. */
export function cursorOf(example: Example, { pointed }: Building): Vec3 {
  const board = boardOf(example);
  if (String(pointed?.board) === String(board)) return pointed?.at as Vec3;
  const top = example.standing.reduce((most, { at }) => Math.max(most, at[1]), 0);
  return byAxis((axis) => Math.min(board[axis] - 1, axis === 1 ? top : FIRST_COLUMN[axis]));
}

export function pointAt(at: Vec3): void {
  const board = boardOf(keptExample.get());
  if (isWithin(board, at)) useBuilding.setState({ pointed: { at, board } });
}

/** Changes the example, as a step that can be undone. */
export function change(label: string, changes: Partial<Example>): void {
  commit(label, keptExample, { ...keptExample.get(), ...changes });
}

export const clear = (): void => change('Clear the example', { standing: [], size: undefined });

/** Puts the brush's module in a cell, in place of whatever it overlaps; or, erasing, only clears the cell. */
export function paint(kit: Kit, at: Vec3, erase = false): void {
  const { brush, turn, isErasing } = useBuilding.getState();
  const example = keptExample.get();
  const added = brush === undefined || erase || isErasing ? [] : [{ module: brush, turn, at }];
  const cells = added.length > 0 ? cellsOf(kit, added[0]).map((cell) => cell.at) : [at];
  if (!cells.every((cell) => isWithin(boardOf(example), cell))) return;
  const taken = new Set(cells.map(String));
  const isClear = (each: Standing): boolean =>
    !(isIn(kit, each) ? cellsOf(kit, each) : [each]).some((cell) => taken.has(String(cell.at)));
  const kept = example.standing.filter(isClear);
  pointAt(at);
  if (added.length > 0) change(`Place ${brush}`, { standing: [...kept, ...added] });
  else if (kept.length < example.standing.length) change('Erase', { standing: kept });
}

export function moveCursor(step: Vec3): void {
  const cursor = cursorOf(keptExample.get(), useBuilding.getState());
  pointAt(byAxis((axis) => cursor[axis] + step[axis]));
}
