import { type ReactNode, useEffect } from 'react';
import { watchHome } from '../project/saving.ts';
import { useProject } from '../project/store.ts';
import { useAddress } from '../world/settings/address.ts';

/** Ties the open kit to what lies outside the page: its home, the address and the window's title. */
export function Upkeep(): ReactNode {
  const home = useProject((project) => project.home);
  useAddress();
  useEffect(() => {
    document.title = `${home.name} · Mortise`;
    return watchHome(home);
  }, [home]);
  return null;
}
