import { type Face, formatSocket } from '#model';
import { FAR, shapeGap } from '../geometry/compare.ts';
import type { Profile } from '../geometry/profile.ts';
import type { Kit } from '../schema/kit.ts';
import { facesOf, modulesOf, profileOf, type Reason, typical } from './group.ts';
import type { Labelled } from './label.ts';

/** One outline among a proposed socket's faces. */
export interface ProposedShape {
  /** Names the shape in `verdicts`. */
  id: number;
  /** Posed as the socket's first shape is, in a square from -0.5 to 0.5. It has no lines for a face that is all air or all solid. */
  profile: Pick<Profile, 'lines' | 'probes' | 'solid'>;
  reason: Reason;
  faces: { module: string; face: Face }[];
}

/** A socket that inference proposes, with the evidence for it. */
export interface ProposedSocket {
  label: string;
  name?: string;
  /** For sides, as against tops and bottoms. */
  upright: boolean;
  /** The typical one first. */
  shapes: ProposedShape[];
  /** From 0, certain, to 1, a toss-up. */
  doubt: number;
  /** The typical shape of the socket that is most like this one, if any is at all. */
  nearest?: number;
}

function nearestTo(group: Labelled, groups: Labelled[]): { id?: number; gap: number } {
  let nearest: { id?: number; gap: number } = { gap: FAR / 2 };
  for (const other of groups.filter((each) => each !== group && typical(each).upright === typical(group).upright))
    for (const pose of typical(other).poses) {
      const gap = shapeGap(profileOf(group), pose, nearest.gap);
      if (gap < nearest.gap) nearest = { id: typical(other).id, gap };
    }
  return nearest;
}

/** The sockets as a person would review them, the doubtful ones first. */
export function proposalsOf({ sockets, modules }: Kit, labelled: Labelled[]): ProposedSocket[] {
  const isKept = ({ module }: { module: string }): boolean => Object.hasOwn(modules, module);
  const groups = labelled.filter((group) => facesOf(group).some(isKept));
  const proposals = groups.map((group): ProposedSocket => {
    const { upright } = typical(group);
    // A side that only one module has can meet nothing else, which is seldom what was meant.
    const isLonely = upright && modulesOf(group).size === 1;
    const shapes = group.members.map(({ shape: { id, poses, faces }, pose, reason }) => {
      const { lines, probes, solid } = poses[(poses.length - (pose % poses.length)) % poses.length];
      return {
        id,
        profile: { lines, probes, solid },
        reason,
        faces: faces.filter(isKept).map(({ module, face }) => ({ module, face })),
      };
    });
    return {
      label: formatSocket(group.socket),
      name: sockets[group.socket.id].name,
      upright,
      shapes,
      doubt: Math.max(isLonely ? 0.5 : 0, ...group.members.map(({ doubt }) => doubt)),
      nearest: nearestTo(group, groups).id,
    };
  });
  const uses = new Map(proposals.map((proposal, at) => [proposal, facesOf(groups[at]).length]));
  return proposals.sort((a, b) => b.doubt - a.doubt || (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
}
