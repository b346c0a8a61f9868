// All of this folder that the first load holds. The rest is fetched when it is wanted.
import { create } from 'zustand';
import { readParam } from '../project/url.ts';

interface Directing {
  /** What stands in the place of the settings. */
  panel?: 'edit' | 'recipe';
  showsSeeds: boolean;
}

export const useDirecting = create<Directing>(() => ({
  panel: readParam('build') === undefined ? undefined : 'edit',
  showsSeeds: false,
}));

export const togglePanel = (panel: Directing['panel']): void =>
  useDirecting.setState((now) => ({ panel: now.panel === panel ? undefined : panel }));
