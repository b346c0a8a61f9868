import { isOpen, modulesOf } from './group.ts';
import type { Labelled } from './label.ts';
import { branchesOf, isOneCell, isStraight, isTall, type Role, sidesOf, signatureOf } from './roles.ts';

/** By how many sides differ from the background. Lines should run far, and seldom end, turn or fork. */
const BY_BRANCHES = [8, 0.02, 0.7, 0.4, 0.2];
const STRAIGHT = 3;
const MULTI_CELL = 0.1;

/** Whether a module would leave a hole in the ground, or lay its own over its neighbour's. */
function breaksGround(role: Role): boolean {
  const sides = sidesOf(role);
  const spills = sides.filter(
    ({ profile: { probes } }) => probes.length > 0 && probes.every(({ overhangs }) => overhangs),
  );
  return sides.some(({ group }) => isOpen(group)) || (spills.length > 0 && spills.length < sides.length / 2);
}

/** Weights under which a kit's lines run long and leave room between them. Modules that look alike share one. */
export function proposeWeights(
  roles: Map<string, Role>,
  isBackground: (group: Labelled) => boolean,
  hasGround: boolean,
): Map<string, number> {
  const counted = new Set(
    [...roles.values()].flatMap((role) => branchesOf(role, isBackground).map(({ group }) => group)),
  );
  const uses = new Map([...counted].map((group) => [group, modulesOf(group).size]));
  const mostUses = Math.max(1, ...uses.values());

  const weightOf = (role: Role): number => {
    const rarity = Math.min(mostUses, ...sidesOf(role).map(({ group }) => uses.get(group) ?? mostUses)) / mostUses;
    if (!isOneCell(role)) return MULTI_CELL * rarity;
    return (
      (isStraight(role, isBackground)
        ? STRAIGHT
        : BY_BRANCHES[Math.min(BY_BRANCHES.length - 1, branchesOf(role, isBackground).length)]) * rarity
    );
  };
  const alike = new Map<string, [string, Role][]>();
  for (const entry of roles) alike.set(signatureOf(entry[1]), [...(alike.get(signatureOf(entry[1])) ?? []), entry]);

  const weights = new Map<string, number>();
  for (const entries of alike.values()) {
    const details = entries.map(([, { mesh }]) => mesh?.corners.length ?? 1);
    const plain = details.toSorted((a, b) => a - b)[details.length >> 2];
    const shares = entries.map(([, role], at) => {
      if (hasGround && breaksGround(role)) return 0;
      // Rounded pieces leave a corner of the ground bare.
      if (sidesOf(role).some(({ reason }) => reason === 'sliver')) return 1e-4;
      // The plain piece should be the rule, but for what stands on the background, which is where variety belongs.
      const isFeature = branchesOf(role, isBackground).length === 0 && isTall(role);
      return isFeature ? 1 : Math.min(1, plain / details[at]) ** 2;
    });
    const total = shares.reduce((sum, share) => sum + share) || 1;
    for (const [at, [name, role]] of entries.entries()) weights.set(name, (weightOf(role) * shares[at]) / total);
  }
  return weights;
}
