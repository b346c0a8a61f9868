// The two steps of inference that differ for images: finding the shapes of faces, and grouping them into sockets.
import type { Vec3 } from '#model';
import { cellOf } from '../geometry/faces.ts';
import type { Profile } from '../geometry/profile.ts';
import type { Point } from '../geometry/section.ts';
import { edgesOf, reversed, SAMPLES, type Strip, unlikeness } from '../geometry/strips.ts';
import type { Group, Member, Verdicts } from './group.ts';
import type { Shape } from './shapes.ts';
import type { Opened, Survey } from './survey.ts';

/** Sides that have the very same pixels. */
interface EdgeShape extends Shape {
  /** As it is, and reversed. */
  strips: Strip[];
}

/** For showing a strip beside outlines: the graph of its brightness. */
function profileOf({ colours }: Strip): Profile {
  const probes = Array.from({ length: SAMPLES }, (_, sample) => {
    const colour = colours.slice(4 * sample, 4 * sample + 3) as Vec3;
    const at: Point = [sample / (SAMPLES - 1) - 0.5, 0.8 * ((colour[0] + colour[1] + colour[2]) / 3 - 0.5)];
    return { at, normal: [0, 1] as Point, colour, overhangs: false };
  });
  const lines = probes.slice(1).map(({ at }, before) => ({ from: probes[before].at, to: at }));
  return { lines, probes, length: 1, pattern: 0, solid: false };
}

/** Measures an image kit: what each tile shows along its sides. */
export function surveyImages({ kit, models }: Opened): Survey {
  const known = new Map<string, EdgeShape>();
  for (const { module, face, index, ...strip } of edgesOf(kit, models)) {
    const strips = [strip, reversed(strip)];
    const keys = strips.map(({ colours, beyond = [] }) =>
      [...colours, ...beyond].map((value) => Math.round(value * 1e4)).join(),
    );
    const pose = +(!known.has(keys[0]) && known.has(keys[1]));
    const shape: EdgeShape = known.get(keys[pose]) ?? {
      ...{ id: known.size, upright: true, strips, poses: strips.map(profileOf) },
      ...{ faces: [], modules: new Set(), drift: [], broadens: false },
    };
    known.set(keys[pose], shape);
    shape.faces.push({ module, face, index, pose, cell: cellOf(kit, kit.modules[module]), profile: shape.poses[pose] });
    shape.modules.add(module);
  }
  const shapes = [...known.values()].sort((a, b) => b.faces.length - a.faces.length);
  return { kit, models, shapes, isLayered: false, setAside: [], blanks: [] };
}

/** Sorts the shapes of `surveyImages` into sockets. `strictness` and `verdicts` are as for models. */
export function groupEdges(shapes: Shape[], strictness = 0.5, verdicts: Verdicts = {}): Group[] {
  const limit = Math.max(1e-3, strictness > 0.5 ? 2 - 2 * strictness : 9 ** (0.5 - strictness));
  const stripsOf = (shape: Shape): Strip[] => (shape as EdgeShape).strips;
  const groups: Group[] = [];
  const fit = (shape: Shape, { members }: Group): Member => {
    const [straight, flipped] = stripsOf(members[0].shape).map(
      (strip) => unlikeness(stripsOf(shape)[0], strip) / limit,
    );
    return { shape, pose: +(flipped < straight), reason: 'paint', doubt: Math.min(straight, flipped) };
  };
  // Shapes that the user has named as hosts come first, and those sent to a host last.
  const rank = ({ id }: Shape): number => (verdicts[id] === undefined ? 1 : verdicts[id] === id ? 0 : 2);
  for (const shape of shapes.toSorted((a, b) => rank(a) - rank(b))) {
    const hosts =
      rank(shape) === 1 ? groups : groups.filter(({ members }) => members[0].shape.id === verdicts[shape.id]);
    const [best] = hosts.map((group) => ({ group, ...fit(shape, group) })).sort((a, b) => a.doubt - b.doubt);
    if (best && rank(shape) === 2) best.group.members.push({ shape, pose: best.pose, reason: 'chosen', doubt: 0 });
    else if (best?.doubt <= 1) best.group.members.push(fit(shape, best.group));
    else {
      const [strip, mirrored] = stripsOf(shape);
      const period = unlikeness(strip, mirrored) <= limit ? 1 : 2;
      groups.push({ members: [{ shape, pose: 0, reason: 'typical', doubt: 0 }], period });
    }
  }
  return groups;
}
