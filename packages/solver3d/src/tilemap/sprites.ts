import { entriesOf, list, number, whole } from '../model/readers.ts';
import type { Rules } from '../model/rules.ts';
import type { Rule, SpriteSheetMap } from './config.ts';

/** Sprite rules as the core's rules, whose tiles are numbered without gaps. */
export interface Sprites {
  /** By tile, its sprite. */
  indices: number[];
  rules: Rules;
}

export const readWeight = number(0);

/** Checks and converts sprite rules. The result shares nothing with them. */
export function readSprites(map: SpriteSheetMap): Sprites {
  const entries = entriesOf({ ...map }, 'rules') as [string, Rule][];
  const indices = entries.map(([sprite]) => whole(0)(sprite, 'A sprite index in rules'));
  const tiles = new Map(indices.map((sprite, tile) => [sprite, tile]));
  const listed = (side: Exclude<keyof Rule, 'weight'>): Set<number>[] =>
    entries.map(([sprite, rule]) => {
      const others = list(whole(0))(rule[side] ?? [], `rules[${sprite}].${side}`);
      return new Set(others.flatMap((other) => tiles.get(other) ?? []));
    });
  const mutual = (ahead: Set<number>[], back: Set<number>[]): number[][] =>
    ahead.map((others, tile) => [...others].filter((other) => back[other].has(tile)));
  return {
    indices,
    rules: {
      weights: entries.map(([sprite, { weight }]) => readWeight(weight ?? 1, `rules[${sprite}].weight`)),
      allowed: {
        east: mutual(listed('right'), listed('left')),
        top: indices.map(() => []),
        south: mutual(listed('down'), listed('up')),
      },
    },
  };
}
