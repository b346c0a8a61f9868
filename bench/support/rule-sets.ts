import { readdirSync, readFileSync } from 'node:fs';
import { bake } from '#baker';
import type { Rules, Table } from '#model';
import { openKit } from '../../packages/baker/src/cli/open-kit.ts';
import type { RuleSet } from '../../packages/solver3d/test/support/generated-rules.ts';
import { hasShared, sharedPath } from '../../test/shared.ts';

export const bundledTable = async (name: string): Promise<Table> => bake((await openKit(name)).kit);

/** The native solver knows no `between`, so both go without. */
export const bundledSets = (...names: string[]): Promise<RuleSet[]> =>
  Promise.all(
    names.map(async (name): Promise<RuleSet> => [name, { ...(await bundledTable(name)).rules, between: undefined }]),
  );

export const sharedSets = (): RuleSet[] =>
  (hasShared ? readdirSync(sharedPath('rules')) : []).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(sharedPath(`rules/${file}`), 'utf8')),
  ]);

export const isFlat = ({ allowed }: Rules): boolean => allowed.top.every((tiles) => tiles.length === 0);

/** The size that the yardstick uses. */
export const usualSize = (rules: Rules): [number, number, number] =>
  isFlat(rules) ? [256, 1, 256] : rules.weights.length > 256 ? [32, 8, 32] : [64, 8, 64];
