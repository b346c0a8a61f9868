// Every way in which the land can pass through a cell.
import { FLAGS } from '#kit';
import { EDGE } from '#model';
import { SIDES } from '../modelling/box.ts';
import { type Corners, type ModuleDesign, mapCorners, sidesOf, type Vec2 } from '../modelling/index.ts';
import { countOf, depthIn, type Region } from './contours.ts';

/** The corners of a cell that have land at its floor, and those where rock carries on up through its ceiling. */
export interface Form {
  name: string;
  land: Region;
  rock: Region;
  /** It stands in the sea, which is shallow wherever it has no land. */
  isCoast: boolean;
}

/** A plan has a letter for each corner, clockwise from the north-west: `R`ock, `G`round, air `-` or water `~`. */
export function form(name: string, plan: string): Form {
  const letters = [...plan] as Corners;
  return {
    name,
    land: mapCorners(letters, (letter) => 'RG'.includes(letter)),
    rock: mapCorners(letters, (letter) => letter === 'R'),
    isCoast: plan.includes('~'),
  };
}

const formsOf = (plans: Record<string, string>): Record<string, Form> =>
  Object.fromEntries(Object.entries(plans).map(([name, plan]) => [name, form(name, plan)]));

export const FORMS = formsOf({
  meadow: 'GGGG',
  'foot-corner': 'RGGG',
  'foot-side': 'RRGG',
  'foot-nook': 'RRGR',
  'brink-corner': 'G---',
  'brink-side': 'GG--',
  'brink-nook': 'GG-G',
  'ledge-side': 'RG--',
  'ledge-nook': 'RR-G',
  'ledge-pass': 'RG-G',
  'ledge-spur': 'GR-G',
  'cliff-corner': 'R---',
  'cliff-side': 'RR--',
  'cliff-nook': 'RR-R',
  'beach-corner': 'G~~~',
  'beach-side': 'GG~~',
  'beach-nook': 'GG~G',
  'cove-side': 'RG~~',
  'cove-nook': 'RR~G',
  'cove-pass': 'RG~G',
  'cove-spur': 'GR~G',
  'sea-cliff-corner': 'R~~~',
  'sea-cliff-side': 'RR~~',
  'sea-cliff-nook': 'RR~R',
});

const statesOf = ({ land, rock, isCoast }: Form): Corners =>
  mapCorners(land, (isLand, corner) => {
    if (rock[corner]) return 'rock';
    if (isLand) return 'ground';
    return isCoast ? 'shallows' : 'air';
  });

/** Whether it differs from every turn of its mirror image. */
function isHanded(states: Corners): boolean {
  return !`${states},${states}`.includes(`${states.toReversed()}`);
}

export const hasTurf = ({ land, rock }: Form): boolean => countOf(land) > countOf(rock);

/** Whether something of this radius has level turf to stand on. */
export const hasRoom = ({ land, rock, isCoast }: Form, spot: Vec2, radius: number): boolean =>
  depthIn(land, spot) > radius + (isCoast ? 1.7 : 0) && -depthIn(rock, spot) > radius + 0.5;

/** Tags say how many of a cell's corners have reached each of these levels. */
const LEVELS = ['shoal', 'land', 'rock'] as const;

type Level = (typeof LEVELS)[number];

export const levelTag = (level: Level, corners: number): string => `${level}-${corners}`;

export type Basis = Required<Pick<ModuleDesign, 'corners' | 'faces' | 'flags' | 'tags'>> &
  Pick<ModuleDesign, 'walkable' | 'mirror'>;

/**
 * What follows from a module's form, with any faces that it changes. Only open sea and air may reach the sides of
 * the map, and no rock its top, so land is never cut open.
 */
export function basisOf(form: Form, tags: string[] = [], faces: Partial<ModuleDesign['faces']> = {}): Basis {
  const { land, rock, isCoast } = form;
  const states = statesOf(form);
  const sides = sidesOf(states);
  const solid = (region: Region): Corners => mapCorners(region, (holds) => (holds ? 'rock' : 'air'));
  const walkable = SIDES.filter((side) => sides[side].includes('ground'));
  const counts: Record<Level, number> = { shoal: 4, land: countOf(land), rock: countOf(rock) };
  const flags = { grounded: isCoast || counts.land === 4, airborne: !isCoast, roof: !counts.rock, inside: true };
  return {
    corners: [
      ...mapCorners(land, (isLand) => (isLand ? 'land' : isCoast ? 'shallows' : 'air')),
      ...mapCorners(rock, (isRock) => (isRock ? 'land' : 'air')),
    ],
    faces: { ...sides, top: solid(rock), bottom: isCoast ? EDGE : solid(land), ...faces },
    flags: FLAGS.filter((flag) => flags[flag]),
    ...(walkable.length > 0 && { walkable }),
    ...(isHanded(states) && { mirror: true }),
    tags: [...tags, ...LEVELS.filter((level) => counts[level]).map((level) => levelTag(level, counts[level]))],
  };
}
