import type { Kit, KitModule, Source } from '#baker';
import type { Transform } from '#model';
import { editModules } from './modules.ts';

/** A module's lists of further models. */
export type List = 'pieces' | 'alternatives' | 'props';

export type Entry = Source & Transform & { weight?: number; chance?: number };

export interface EntryPlace {
  list: List;
  index: number;
}

/** Has every key of a source, so that it takes the place of another that it is spread over. */
export const sourceOf = ({ model, node, image, sprite, color }: Source): Source => ({
  model,
  node,
  image,
  sprite,
  color,
});

export const entriesOf = (module: KitModule, list: List): Entry[] => module[list] ?? [];

export const setEntries = (kit: Kit, module: string, list: List, entries: Entry[]): Kit =>
  editModules(kit, [module], () => ({ [list]: entries.length > 0 ? entries : undefined }));

/** Sets some fields of one entry. What would only repeat a default is left out. */
export function editEntry(kit: Kit, module: string, { list, index }: EntryPlace, fields: Entry): Kit {
  const entries = entriesOf(kit.modules[module], list);
  const { offset, rotation, scale, ...rest } = { ...entries[index], ...fields };
  const entry = {
    ...rest,
    ...(offset?.some(Boolean) && { offset }),
    ...(rotation ? { rotation } : {}),
    ...(scale !== undefined && scale !== 1 && { scale }),
  };
  return setEntries(kit, module, list, entries.with(index, entry));
}
