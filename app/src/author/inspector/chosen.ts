import type { KitModule } from '#baker';
import { editKit } from '../../project/editing.ts';
import { editModules } from '../edits/modules.ts';
import type { Selection } from '../selection.ts';

/** Reads and sets a field on all the chosen modules at once. */
export interface Chosen {
  /** The value that they all have; undefined where they differ. */
  common<T>(read: (module: KitModule) => T): T | undefined;
  /** The props of a button that turns something on for all, or off if all have it. */
  switchOf(
    label: string,
    has: (module: KitModule) => boolean,
    set: (module: KitModule, on: boolean) => Partial<KitModule>,
  ): {
    pressed: boolean | 'mixed';
    onClick(): void;
  };
  change(label: string, fields: (module: KitModule) => Partial<KitModule>): void;
}

export function chosenIn({ kit, names }: Selection): Chosen {
  const common: Chosen['common'] = (read) => {
    const [first, ...others] = names.map((name) => read(kit.modules[name]));
    return others.every((value) => value === first) ? first : undefined;
  };
  const change: Chosen['change'] = (label, fields) => editKit(label, (now) => editModules(now, names, fields));
  return {
    common,
    change,
    switchOf: (label, has, set) => ({
      pressed: common(has) ?? 'mixed',
      onClick: () => change(label, (module) => set(module, !common(has))),
    }),
  };
}
