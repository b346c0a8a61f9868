import { InputError } from '#model';
import { type SceneExtras, sceneExtras } from '../../schema/extras.ts';
import type { ModelFile } from '../gltf/model-file.ts';

/** What the extras of these files' scenes agree on. */
export function sceneSetting<Key extends keyof SceneExtras>(files: ModelFile[], key: Key): SceneExtras[Key] {
  const [first, ...others] = files.flatMap(({ path, document }) =>
    document
      .getRoot()
      .listScenes()
      .flatMap((scene) => {
        const value = sceneExtras(scene, `${path}, scene`)[key];
        return value === undefined ? [] : [{ path, value }];
      }),
  );
  const rival = others.find(({ value }) => String(value) !== String(first.value));
  if (rival)
    throw new InputError(
      `${first.path} gives ${key} as ${first.value}, but ${rival.path} as ${rival.value}. Settle it in kit.json.`,
    );
  return first?.value;
}
