import { useEffect } from 'react';
import { create } from 'zustand';
import { type Kit, pieceName, type Standing } from '#baker';
import { cellsOf, isModel } from '#kit';
import { byAxis, InputError, isWithin, type Vec3 } from '#model';
import { coalesce } from '../project/coalesce.ts';
import { showView } from '../project/navigation.ts';
import { useProject } from '../project/store.ts';
import { connect } from '../project/worker.ts';
import { messageOf, toast } from '../ui/index.ts';
import type { LearnApi, Lesson } from './learn.worker.ts';

/** The board on which an example is built by hand. */
const BOARD: Vec3 = [10, 8, 10];

interface Building {
  /** The open kit, with a grid. */
  kit?: Kit;
  standing: Standing[];
  board: Vec3;
  /** The size of an opened scene. One that is built by hand is as large as the box round its modules. */
  size?: Vec3;
  /** The module that a click places; none while erasing. */
  brush?: string;
  turn: number;
  cursor: Vec3;
  /** Whether to learn in all four turns. */
  turns: boolean;
  lesson?: Lesson;
  isStale: boolean;
  failure?: string;
}

const EMPTY = {
  standing: [],
  board: BOARD,
  size: undefined,
  cursor: [4, 0, 4] as Vec3,
  lesson: undefined,
  isStale: false,
};

/** The example that is being built. It is no part of the kit until its lesson is applied. */
export const useBuilding = create<Building>(() => ({ ...EMPTY, turn: 0, turns: true }));

const worker = connect<LearnApi>(
  () => new Worker(new URL('./learn.worker.ts', import.meta.url), { type: 'module' }),
  'learner',
);

const study = coalesce(async () => {
  const { kit, standing, size, turns } = useBuilding.getState();
  const teaches = kit && standing.length > 1;
  const outcome = await (teaches ? worker.learn(kit, standing, size, turns) : Promise.resolve(undefined)).then(
    (lesson) => ({ lesson, failure: undefined }),
    (error) => ({ lesson: undefined, failure: messageOf(error) }),
  );
  const now = useBuilding.getState();
  if (now.kit === kit && now.standing === standing && now.turns === turns)
    useBuilding.setState({ ...outcome, isStale: false });
});

export function change(changes: Partial<Building>): void {
  useBuilding.setState({ ...changes, isStale: true });
  study();
}

useProject.subscribe(({ opening }, before) => {
  if (opening !== before.opening)
    useBuilding.setState({ ...EMPTY, kit: undefined, brush: undefined, failure: undefined });
});

/** Keeps the kit to build with in step with the open one. */
export function useKit(): void {
  const [baked, models] = [useProject((project) => project.baked), useProject((project) => project.models)];
  useEffect(() => {
    const take = (kit: Kit): void => {
      if (useProject.getState().baked !== baked) return;
      const { standing, brush = '' } = useBuilding.getState();
      const has = (name: string): boolean => Object.hasOwn(kit.modules, name);
      change({
        kit,
        standing: standing.filter(({ module }) => has(module)),
        brush: has(brush) ? brush : drawable(kit)[0],
      });
    };
    worker
      .gridded(baked, models)
      .then(take, (error) => useBuilding.setState({ kit: undefined, failure: messageOf(error) }));
  }, [baked, models]);
}

/** The modules that there is something to see of. */
export const drawable = ({ modules }: Kit): string[] =>
  Object.keys(modules).filter((name) => pieceName(modules[name]) !== undefined);

/** Puts the brush's module in a cell, in place of whatever it overlaps. With no brush, or `erase`, only clears the cell. */
export function paint(at: Vec3, erase = false): void {
  const { kit, standing, brush, turn, board } = useBuilding.getState();
  if (!kit) return;
  const added = brush === undefined || erase ? [] : [{ module: brush, turn, at }];
  const cells = added.length > 0 ? cellsOf(kit, added[0]).map((cell) => cell.at) : [at];
  if (!cells.every((cell) => isWithin(board, cell))) return;
  const taken = new Set(cells.map(String));
  change({
    standing: [...standing.filter((each) => !cellsOf(kit, each).some((cell) => taken.has(String(cell.at)))), ...added],
  });
}

export function moveCursor(step: Vec3): void {
  const { cursor, board } = useBuilding.getState();
  const next = byAxis((axis) => cursor[axis] + step[axis]);
  if (isWithin(board, next)) useBuilding.setState({ cursor: next });
}

function replaceExample(message: string, example: Partial<Building>): void {
  const { standing, board, size, cursor } = useBuilding.getState();
  change({ ...EMPTY, ...example });
  if (standing.length > 0)
    toast(message, { action: { label: 'Undo', run: () => change({ standing, board, size, cursor }) } });
}

export const clear = (): void => replaceExample('The example is cleared.', {});

/** Takes a glTF scene, with any files that it needs, for the example. */
export async function openScene(files: File[]): Promise<void> {
  const { kit } = useBuilding.getState();
  const path = files.map(({ name }) => name).find(isModel);
  if (!kit || !path) throw new InputError('Choose a .glb file, or a .gltf with its .bin.');
  const contents = await Promise.all(
    files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const scene = await worker.readScene(kit, useProject.getState().models, new Map(contents), path);
  const { standing, size } = scene;
  replaceExample(`${path} has replaced the example.`, { standing, size, board: size, cursor: [0, size[1] - 1, 0] });
  if (scene.warnings.length > 0) toast(scene.warnings.join('\n'), { tone: 'warning' });
}

export function apply(): void {
  const { lesson } = useBuilding.getState();
  if (lesson && useProject.getState().edit('Learn from an example', () => lesson.kit)) showView('generate');
}
