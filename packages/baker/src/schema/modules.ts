import { type Kit, type KitModule, pieceName } from './kit.ts';

/** Whether a module says what it may touch, by sockets or by corners. */
export const hasSockets = ({ sockets = {}, corners = [] }: KitModule): boolean =>
  Object.keys(sockets).length > 0 || corners.length > 0;

/** Whether most of a kit's modules have no sockets yet, so that the kit as a whole is still to be proposed. */
export function isNewKit({ modules, patterns }: Kit): boolean {
  const all = Object.values(modules);
  return !patterns && all.filter(hasSockets).length < all.length / 2;
}

/** Whether the user has said anything of a module but where its model is. */
export const isAuthored = ({ model: _model, node: _node, ...fields }: KitModule): boolean =>
  Object.keys(fields).length > 0;

/** A kit with each module changed, or left out where `change` returns nothing. */
export function withModules(kit: Kit, change: (module: KitModule, name: string) => KitModule | undefined): Kit {
  const entries = Object.entries(kit.modules).map(([name, module]) => [name, change(module, name)]);
  return { ...kit, modules: Object.fromEntries(entries.filter(([, module]) => module)) };
}

/** The modules that have no piece of their own, the air first. Any other can only be the unseen inside of things. */
export function blanksOf({ modules, blank }: Kit): string[] {
  const airiness = (name: string): number => (name === blank ? 2 : +Boolean(modules[name].flags?.includes('roof')));
  return Object.keys(modules)
    .filter((name) => pieceName(modules[name]) === undefined && !modules[name].pieces?.length)
    .sort((a, b) => airiness(b) - airiness(a));
}

/** A kit with an empty module added, under a name like `wanted` that is still free. */
export function withBlank(kit: Kit, wanted: string): Kit {
  return Object.hasOwn(kit.modules, wanted)
    ? withBlank(kit, `${wanted}_`)
    : { ...kit, modules: { ...kit.modules, [wanted]: {} } };
}
