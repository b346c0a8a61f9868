import { useCallback } from 'react';
import type { Kit } from '#baker';
import { isModel } from '#kit';
import { InputError } from '#model';
import { gather } from '../project/gather.ts';
import { useProject } from '../project/store.ts';
import { type Answer, useAnswer } from '../project/useAnswer.ts';
import { WorkerSlot } from '../project/worker.ts';
import { toast } from '../ui/index.ts';
import { change, isIn, useExample } from './example.ts';
import type { LearnApi, Lesson } from './learn.worker.ts';

const learner = new WorkerSlot<LearnApi>(
  () => new Worker(new URL('./learn.worker.ts', import.meta.url), { type: 'module' }),
  'learner',
).remote;

/** The kit to build with: the open one, with a grid. */
export function useGriddedKit(): Answer<Kit> {
  const [baked, models] = [useProject((project) => project.baked), useProject((project) => project.models)];
  return useAnswer(useCallback(() => learner.gridded(baked, models), [baked, models]));
}

/** What the example teaches, once it has two modules. */
export function useLesson(kit: Kit): Answer<Lesson | undefined> {
  const example = useExample();
  return useAnswer(
    useCallback(async () => {
      const standing = example.standing.filter((each) => isIn(kit, each));
      return standing.length > 1 ? learner.learn(kit, { ...example, standing }) : undefined;
    }, [kit, example]),
  );
}

/** Whether these files are one model, with nothing that makes them a kit. */
export function isOneScene(files: Map<string, File>): boolean {
  const paths = [...files.keys()];
  return paths.filter(isModel).length === 1 && !paths.some((path) => /\.(json|zip)$/i.test(path));
}

/** Takes a glTF scene, with any files that it needs, for the example. */
export async function openScene(kit: Kit, files: Map<string, File>): Promise<void> {
  const { contents } = await gather(files);
  const path = [...contents.keys()].find(isModel);
  if (!path) throw new InputError('Choose a .glb file, or a .gltf with its .bin.');
  const { standing, size, warnings } = await learner.readScene(kit, useProject.getState().models, contents, path);
  change('Open an example', { standing, size });
  if (warnings.length > 0) toast(warnings.join('\n'), { tone: 'warning' });
}
