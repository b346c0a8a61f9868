import { FAR, paintGap, pattern, shapeGap } from '../geometry/compare.ts';
import { isSolid, type Profile } from '../geometry/profile.ts';
import { isOrnate, isSliver, type Tolerance, tolerancesOf } from './likeness.ts';
import type { Shape } from './shapes.ts';

/** Why a shape is in its socket. */
export type Reason = 'typical' | 'close' | 'paint' | 'ornament' | 'sliver' | 'chosen';

export interface Member {
  shape: Shape;
  /** The pose of the group's first shape that this one is taken for. */
  pose: number;
  reason: Reason;
  /** From 0, certain, to 1, a toss-up. */
  doubt: number;
}

/** Shapes that are taken for one socket. The first is the typical one. */
export interface Group {
  members: Member[];
  /** After how many poses the typical shape repeats: 1 when it is symmetric. */
  period: number;
}

/** The user's word on shapes, by id: each belongs with the shape it names, which may be itself. */
export type Verdicts = Record<number, number>;

export const typical = (group: Group): Shape => group.members[0].shape;

export const facesOf = (group: Group): Shape['faces'] => group.members.flatMap(({ shape }) => shape.faces);

export const modulesOf = (group: Group): Set<string> => new Set(facesOf(group).map(({ module }) => module));

export const profileOf = (group: Group): Profile => typical(group).poses[0];

/** Whether a group's faces lie in the open air. */
export const isOpen = (group: Group): boolean => profileOf(group).length === 0 && !profileOf(group).solid;

/** Whether one module can stand on another by this group. */
export const isJoint = (group: Group): boolean =>
  !isOpen(group) && ['top', 'bottom'].every((end) => facesOf(group).some(({ face, mesh }) => mesh && face === end));

/** The pose of `host` that is most like a shape, if any is within the tolerance. */
function resemble(shape: Shape, host: Shape, tolerance: Tolerance): (Member & { cost: number }) | undefined {
  const [profile] = shape.poses;
  const matches = host.poses.flatMap((other, pose) => {
    const gap = shapeGap(profile, other, tolerance.shape);
    if (gap > tolerance.shape) return [];
    const paint = paintGap(profile, other);
    if (paint > tolerance.paint) return [];
    const [near, repainted] = [gap / tolerance.shape, paint / 2];
    const reason: Reason = repainted > near ? 'paint' : 'close';
    const cost = 4 * near + paint + 2 * Math.abs(pattern(profile) - pattern(other));
    return [{ shape, pose, reason, doubt: Math.max(near, repainted), cost }];
  });
  return matches.sort((a, b) => a.cost - b.cost)[0];
}

function startGroup(shape: Shape, tolerance: Tolerance): Group {
  const repeatsAfter = (step: number): boolean =>
    step === shape.poses.length || resemble(shape, { ...shape, poses: [shape.poses[step]] }, tolerance) !== undefined;
  return { members: [{ shape, pose: 0, reason: 'typical', doubt: 0 }], period: [1, 2].find(repeatsAfter) ?? 4 };
}

/** Whether a group is rare or slight enough to be a mere ornament on another, as against a socket of its own. */
function mayAdorn(group: Group, host: Group): boolean {
  const [count, hostCount] = [modulesOf(group).size, modulesOf(host).size];
  if (profileOf(host).length > 0) return count <= hostCount;
  const faces = facesOf(group);
  const [{ mesh, cell, face, profile }] = faces;
  const { solid } = profileOf(host);
  if (!mesh || isSolid(mesh, cell, face) !== solid) return false;
  if (profile.length < 0.5 && (solid || typical(group).upright)) return true;
  return typical(group).upright ? count <= 2 && 2 * count < hostCount : faces.every((other) => other.face === face);
}

/** The plainer group that this one only ornaments, or is a sliver of. */
function findHost(group: Group, groups: Group[], reachOf: (shape: Shape) => number): [Group, Member] | undefined {
  const shape = typical(group);
  const hosts = groups.filter((host) => host !== group && typical(host).upright === shape.upright);
  hosts.sort((a, b) => profileOf(a).length - profileOf(b).length);
  // A sliver goes to the plainest ground that it could be part of; an ornate shape keeps as much of itself as it can.
  for (const [reason, test, order] of [
    ['sliver', isSliver, hosts.filter((host) => !typical(host).broadens)],
    ['ornament', isOrnate, hosts.toReversed()],
  ] as const)
    for (const host of order) {
      const { poses } = typical(host);
      // An outline on a solid top or bottom that nothing continues is hidden, however far it runs on.
      const isHidden = reason === 'ornament' && !shape.upright && poses[0].solid && profileOf(group).length > 0;
      const pose = isHidden ? 0 : poses.findIndex((plain) => test(shape, plain, reachOf(typical(host))));
      if (pose >= 0 && (reason === 'sliver' || mayAdorn(group, host)))
        return [host, { shape, pose, reason, doubt: 0.6 }];
    }
  return undefined;
}

/**
 * Sorts shapes into sockets. `strictness` runs from 0, which joins shapes four times as unlike as the kit suggests,
 * through 0.5 to 1, which joins only copies.
 */
export function groupShapes(shapes: Shape[], strictness = 0.5, verdicts: Verdicts = {}): Group[] {
  const scale = strictness > 0.5 ? 2 - 2 * strictness : 16 ** (0.5 - strictness);
  const tolerances = tolerancesOf(shapes);
  const toleranceOf = (shape: Shape, host = shape): Tolerance => {
    const [own, other] = [shape, host].map((each) => tolerances.get(each) as Tolerance);
    return {
      shape: Math.max(1e-4, Math.min(FAR * 0.9, scale * Math.min(own.shape, other.shape))),
      paint: strictness > 0.75 ? 0.1 : scale * own.paint,
    };
  };
  const isFree = (shape: Shape): boolean => verdicts[shape.id] === undefined;
  const isPainted = (shape: Shape): number => +(toleranceOf(shape).paint < Infinity);

  let groups = shapes.filter(({ id }) => verdicts[id] === id).map((shape) => startGroup(shape, toleranceOf(shape)));
  for (const shape of shapes.filter(isFree).sort((a, b) => isPainted(b) - isPainted(a))) {
    const [best] = groups
      .filter((group) => typical(group).upright === shape.upright)
      .flatMap((group) => {
        const member = resemble(shape, typical(group), toleranceOf(shape, typical(group)));
        return member ? [{ group, member }] : [];
      })
      .sort((a, b) => a.member.cost - b.member.cost);
    if (best) best.group.members.push(best.member);
    else groups.push(startGroup(shape, toleranceOf(shape)));
  }

  for (const group of strictness > 0.9 ? [] : groups.toReversed()) {
    const [host, lead] = (isFree(typical(group)) && findHost(group, groups, (each) => toleranceOf(each).shape)) || [];
    if (!host || !lead) continue;
    host.members.push(...group.members.map(({ shape, pose }) => ({ ...lead, shape, pose: pose + lead.pose })));
    groups = groups.filter((other) => other !== group);
  }

  for (const shape of shapes.filter((each) => !isFree(each) && verdicts[each.id] !== each.id)) {
    const group = groups.find((each) => typical(each).id === verdicts[shape.id]);
    const pose = (group && resemble(shape, typical(group), { shape: FAR, paint: Infinity })?.pose) ?? 0;
    if (group) group.members.push({ shape, pose, reason: 'chosen', doubt: 0 });
    else groups.push(startGroup(shape, toleranceOf(shape)));
  }
  return groups;
}
