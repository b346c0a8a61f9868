// All of this folder that the first load holds. The rest is fetched when it is wanted.
import { create } from 'zustand';
import { materialsOf, type Table } from '#model';
import { readParam } from '../project/url.ts';

interface Directing {
  /** What stands in the place of the settings. */
  panel?: 'edit' | 'recipe';
  showsSeeds: boolean;
}

export const useDirecting = create<Directing>(() => ({
  panel: readParam('edit') === undefined ? undefined : 'edit',
  showsSeeds: false,
}));

/** What blocks can be built of, in a kit with corners. */
export function buildingMaterials(table: Table): string[] {
  const { names, empty } = materialsOf(table);
  return names.filter((name) => !empty.includes(name));
}

export const canBuild = (table: Table): boolean => buildingMaterials(table).length > 0;

export const togglePanel = (panel: Directing['panel']): void =>
  useDirecting.setState((now) => ({ panel: now.panel === panel ? undefined : panel }));
