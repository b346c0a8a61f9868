import { RULE_KEYS, type RuleSide } from '../io/import/sprite-rules.ts';
import type { Kit, KitPair } from '../schema/kit.ts';
import type { Finding } from './finding.ts';

const keyOf = ({ a, aFace, b, bFace }: KitPair): string => JSON.stringify([`${aFace} ${a}`, `${bFace} ${b}`].sort());

/** The pairs that only one of two sprites lists, unless they have been allowed since. */
export function findOneSided({ modules, pairs = [], oneSided = [] }: Kit): Finding[] {
  const allowed = new Set(oneSided.length > 0 ? pairs.map(keyOf) : []);
  return oneSided
    .filter((pair) => Object.hasOwn(modules, pair.a) && !allowed.has(keyOf(pair)))
    .map(({ a, aFace, b, bFace }) => {
      const [own, other] = [aFace, bFace].map((face) => RULE_KEYS[face as RuleSide] ?? face);
      const lack = Object.hasOwn(modules, b) ? `does not list ${a} under "${other}"` : 'has no rule';
      const message = `Sprite ${a} lists ${b} under "${own}", but sprite ${b} ${lack}, so the pair is not allowed.`;
      return { severity: 'warning', code: 'one-sided-pair', module: a, face: aFace, message };
    });
}
