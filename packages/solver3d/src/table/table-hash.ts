import { hashPairs } from '../kernel/compile.ts';
import { mix } from '../model/random.ts';
import type { Table } from '../model/table.ts';

/** What a world records of its table: it changes when the prototypes or what may stand where do. */
export function tableHash({ prototypes, rules }: Table): string {
  const { weights, boundary, between } = rules;
  const names = prototypes.map(({ module, turns, mirrored, part }) => [module, turns, !!mirrored, part]);
  const text = JSON.stringify([names, weights, Object.entries(boundary ?? {}).sort(), between]);
  let hash = hashPairs(rules);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash.toString(16).padStart(8, '0');
}
