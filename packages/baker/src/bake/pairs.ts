import { type Face, isSide, opposite, poseFace, type Vec3 } from '#model';
import type { KitPair } from '../schema/kit.ts';
import type { Variant } from './variants.ts';

function allow(from: Variant, face: Face, to: Variant): void {
  const port = from.ports[face];
  port.partners ??= new Set();
  port.partners.add(to);
}

/** Makes partners of the variants that each listed pair covers, in every way that the pair can be turned or mirrored. */
export function linkPairs(pairs: KitPair[], variants: Map<string, Variant[]>): void {
  const touching = (name: string, face: Face, part: Vec3 = [0, 0, 0]): Variant[] =>
    (variants.get(name) ?? []).filter(
      (variant) =>
        variant.part.every((value, axis) => value === part[axis]) &&
        variant.ports[poseFace(face, variant)].label !== undefined,
    );
  for (const { a, aFace, aPart, b, bFace, bPart, turn, mirrored = false } of pairs) {
    const candidates = touching(b, bFace, bPart);
    for (const first of touching(a, aFace, aPart)) {
      const face = poseFace(aFace, first);
      for (const second of candidates) {
        if ((first.mirrored !== second.mirrored) !== mirrored || poseFace(bFace, second) !== opposite(face)) continue;
        const [lower, upper] = face === 'top' ? [first, second] : [second, first];
        // A reflection reverses the sense of turning; `turn` is given with the lower one unmirrored.
        const twist = ((upper.turn - lower.turn) * (lower.mirrored ? -1 : 1)) & 3;
        if (!isSide(face) && twist !== (turn ?? twist)) continue;
        allow(first, face, second);
        allow(second, opposite(face), first);
      }
    }
  }
}
