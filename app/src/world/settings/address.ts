// The page's address: it follows the open kit and the settings, and Back and Forward lead them.
import { useEffect, useLayoutEffect } from 'react';
import { showView } from '../../project/navigation.ts';
import { openLinkedKit } from '../../project/open.ts';
import { useProject } from '../../project/store.ts';
import { addressWith, readParam } from '../../project/url.ts';
import { type Settings, writeSettings } from './params.ts';
import { followAddress, useSettings } from './store.ts';
import { isWorldText } from './world-text.ts';

/** What an entry of the browser's history remembers. A change to any of it makes a new entry. */
interface Visit {
  /** The home's key, which stays when a bundled kit becomes a draft and its name in the address does not. */
  home: string;
  seed?: number;
  preset?: string;
}

/** The address that shows a kit under these settings. */
export function addressOf(kit: string, settings: Settings): URL {
  const { recipe, ...params } = writeSettings(settings);
  const url = addressWith({ kit: kit || undefined, ...params, recipe: undefined });
  // A recipe or a world can be longer than a server takes, and what follows the # is never sent.
  const { world } = settings;
  const isLong = world !== undefined && isWorldText(world);
  if (isLong) url.searchParams.delete('world');
  url.hash = String(new URLSearchParams({ ...(recipe && { recipe }), ...(isLong && { world }) }));
  return url;
}

function travel({ state }: { state: Visit | null }): void {
  const { home, id } = useProject.getState();
  const view = readParam('view');
  if (state?.home === home.key || (readParam('kit') ?? id) === id) {
    // The entry is no longer compared with the settings, which are about to follow it.
    history.replaceState(null, '');
    followAddress();
  } else openLinkedKit(state?.home);
  if (view) showView(view);
}

/** Keeps the address true while a kit is open, and follows Back and Forward. */
export function useAddress(): void {
  const id = useProject((project) => project.id);
  const home = useProject((project) => project.home.key);
  const settings = useSettings();

  useLayoutEffect(() => {
    const visit: Visit = { home, seed: settings.seed, preset: settings.preset };
    const isNew = history.state !== null && JSON.stringify(history.state) !== JSON.stringify(visit);
    const url = addressOf(id, settings);
    if (isNew) history.pushState(visit, '', url);
    else if (url.href !== location.href || !history.state) history.replaceState(visit, '', url);
  }, [id, home, settings]);

  useEffect(() => {
    addEventListener('popstate', travel);
    return () => removeEventListener('popstate', travel);
  }, []);
}
