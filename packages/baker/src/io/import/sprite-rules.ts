// Sprite rules: `{ weight, up, down, left, right }` by sprite index, as `mortise/tilemap` takes them.
import * as z from 'zod/mini';
import { GRIDS } from '#model';
import { fields, list, named, parse, text, weight, whole } from '../../schema/fields.ts';
import { isRecord } from '../../schema/json.ts';
import type { Kit, KitPair } from '../../schema/kit.ts';
import { tileSize } from '../../schema/kit-json.ts';
import { checkModuleCount } from '../../schema/limits.ts';
import type { Extent } from '../image/picture.ts';

/** What sprite rules call each side. */
export const RULE_KEYS = { north: 'up', south: 'down', west: 'left', east: 'right' } as const;

export type RuleSide = keyof typeof RULE_KEYS;

const sprites = list(whole(0));
const dims = fields({ width: whole(1), height: whole(1) }, 'width', 'height');
const config = fields({
  rules: named(
    fields({ weight, up: sprites, down: sprites, left: sprites, right: sprites }),
    z.pipe(whole(0), z.transform(String)),
  ),
  spriteSheetDims: dims,
  tilemapDims: dims,
  tileSize,
  image: text,
  seed: whole(0),
});

/** A file of sprite rules. The modules are named by sprite index, and have no images yet. */
export interface SpriteRules {
  kit: Pick<Kit, 'modules' | 'pairs' | 'oneSided' | 'recipe' | 'tileSize'>;
  image?: string;
  /** The sheet's columns and rows. */
  grid?: Extent;
}

/** Reads parsed JSON: the rules alone, or a config that holds them. */
export function readSpriteRules(data: unknown, file: string): SpriteRules {
  const given = isRecord(data) && 'rules' in data ? data : { rules: data };
  // A list of rules is indexed by sprite too, with nulls in its gaps.
  const byIndex = Object.entries(given.rules as object).filter(([, rule]) => rule !== null);
  checkModuleCount(file, byIndex.length, 'sprites');
  const {
    rules = {},
    spriteSheetDims,
    tilemapDims,
    tileSize,
    image,
    seed,
  } = parse(config, { ...given, rules: Object.fromEntries(byIndex) }, file);

  const listed = Object.entries(rules).flatMap(([a, rule]) =>
    (Object.keys(RULE_KEYS) as RuleSide[]).flatMap((aFace) =>
      [...new Set(rule[RULE_KEYS[aFace]])].map(
        (b): KitPair => ({ a, aFace, b: String(b), bFace: GRIDS.box.opposite(aFace) }),
      ),
    ),
  );
  const claims = new Set(listed.map(({ a, aFace, b }) => `${a} ${aFace} ${b}`));
  const isMutual = ({ a, b, bFace }: KitPair): boolean => claims.has(`${b} ${bFace} ${a}`);
  const oneSided = listed.filter((pair) => !isMutual(pair));
  const extentOf = ({ width = 1, height = 1 }): Extent => [width, height];
  const [width, height] = tilemapDims ? extentOf(tilemapDims) : [];
  return {
    kit: {
      modules: Object.fromEntries(Object.entries(rules).map(([name, { weight }]) => [name, { weight, turns: [0] }])),
      pairs: listed.filter((pair) => isMutual(pair) && (pair.aFace === 'east' || pair.aFace === 'south')),
      ...(oneSided.length > 0 && { oneSided }),
      ...(tileSize && { tileSize }),
      recipe: { ...(width && height && { size: [width, 1, height] }), ...(seed !== undefined && { seed }) },
    },
    image,
    grid: spriteSheetDims && extentOf(spriteSheetDims),
  };
}
