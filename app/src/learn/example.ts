// The example that is being built, with its history. It is no part of the kit until its lesson is applied.
import { create } from 'zustand';
import type { Kit, Standing } from '#baker';
import { cellsOf } from '#kit';
import { byAxis, isWithin, type Vec3 } from '#model';
import { Sketch } from '../project/sketches.ts';
import { useProject } from '../project/store.ts';

export interface Example {
  /** Modules that the kit lacks stay here unseen, since undoing an edit of the kit may bring them back. */
  standing: Standing[];
  /** The size of an opened scene. One that is built by hand is as large as the box round its modules. */
  size?: Vec3;
  /** Whether to learn in all four turns. */
  turns: boolean;
}

interface Building {
  example: Example;
  past: Example[];
  future: Example[];
  /** Whether the example that was kept for this kit has been looked for. */
  isRead: boolean;
  /** The module that a click places, unless `isErasing`. */
  brush?: string;
  isErasing: boolean;
  turn: number;
  cursor: Vec3;
}

/** The board on which an example is built by hand. */
const BOARD: Vec3 = [10, 8, 10];

const FRESH: Building = {
  example: { standing: [], turns: true },
  past: [],
  future: [],
  isRead: false,
  brush: undefined,
  isErasing: false,
  turn: 0,
  cursor: [4, 0, 4],
};

export const useBuilding = create<Building>(() => FRESH);

const sketch = new Sketch<Example>('example');

export const boardOf = ({ size }: Example): Vec3 => size ?? BOARD;

/** Whether a module of the example is among the kit's. */
export const isIn = (kit: Kit, { module }: Standing): boolean => Object.hasOwn(kit.modules, module);

/** On another board, the cursor goes to the highest layer that is built on, so that all of the example shows. */
function cursorFor(example: Example, isNew: boolean): Vec3 {
  const board = boardOf(example);
  const { cursor } = useBuilding.getState();
  const top = example.standing.reduce((most, { at }) => Math.max(most, at[1]), 0);
  return byAxis((axis) => Math.min(board[axis] - 1, axis === 1 && isNew ? top : cursor[axis]));
}

function show(example: Example, steps: Pick<Building, 'past' | 'future'>): void {
  const isNew = example.size !== useBuilding.getState().example.size;
  useBuilding.setState({ example, ...steps, cursor: cursorFor(example, isNew) });
  sketch.keep(example);
}

/** Makes one undoable change. */
export function change(changes: Partial<Example>): void {
  const { example, past } = useBuilding.getState();
  show({ ...example, ...changes }, { past: [...past, example], future: [] });
}

export function undo(): void {
  const { example, past, future } = useBuilding.getState();
  if (past.length > 0) show(past[past.length - 1], { past: past.slice(0, -1), future: [...future, example] });
}

export function redo(): void {
  const { example, past, future } = useBuilding.getState();
  if (future.length > 0) show(future[future.length - 1], { past: [...past, example], future: future.slice(0, -1) });
}

export const clear = (): void => change({ standing: [], size: undefined });

/** Puts the brush's module in a cell, in place of whatever it overlaps; or, erasing, only clears the cell. */
export function paint(kit: Kit, at: Vec3, erase = false): void {
  const { example, brush, turn, isErasing } = useBuilding.getState();
  const added = brush === undefined || erase || isErasing ? [] : [{ module: brush, turn, at }];
  const cells = added.length > 0 ? cellsOf(kit, added[0]).map((cell) => cell.at) : [at];
  if (!cells.every((cell) => isWithin(boardOf(example), cell))) return;
  const taken = new Set(cells.map(String));
  const isClear = (each: Standing): boolean =>
    !(isIn(kit, each) ? cellsOf(kit, each) : [each]).some((cell) => taken.has(String(cell.at)));
  const kept = example.standing.filter(isClear);
  if (added.length > 0 || kept.length < example.standing.length) change({ standing: [...kept, ...added] });
}

export function moveCursor(step: Vec3): void {
  const { cursor, example } = useBuilding.getState();
  const next = byAxis((axis) => cursor[axis] + step[axis]);
  if (isWithin(boardOf(example), next)) useBuilding.setState({ cursor: next });
}

async function readKept(): Promise<void> {
  const { opening } = useProject.getState();
  useBuilding.setState(FRESH);
  const example = (await sketch.read()) ?? FRESH.example;
  if (useProject.getState().opening === opening)
    useBuilding.setState({ example, isRead: true, cursor: cursorFor(example, true) });
}

readKept();
useProject.subscribe(({ opening }, before) => opening !== before.opening && readKept());
