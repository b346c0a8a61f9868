// Every form of the land, bare and under each kind of wood.
import { byFace } from '#model';
import { join, type ModuleDesign, range, type Shape } from '../modelling/index.ts';
import { countOf, isCrossing } from './contours.ts';
import { basisOf, FORMS, type Form, form } from './forms.ts';
import { boulder, crag, GROVE, MEADOW, onTurf, PINES, propsOn } from './nature.ts';
import { afloat, beached, driftwood, skerry } from './shore.ts';
import { bedrock, terrain } from './terrain.ts';

/** Straight edges outweigh bends, and level ground outweighs both, so that even unsteered land comes in broad shapes. */
const WEIGHT_BY_CORNERS = [1, 0.25, 0.5, 0.25, 1];

export const weightOf = ({ land, rock }: Form): number =>
  4 * WEIGHT_BY_CORNERS[countOf(land)] * (countOf(rock) === countOf(land) ? 1 : WEIGHT_BY_CORNERS[countOf(rock)]);

const LOOKS = new Map(Object.values(FORMS).map((each) => [each, range(3).map((seed) => terrain(each, seed))]));

/** A form's terrain, in several looks if it has an edge. */
function looksOf(form: Form): Pick<ModuleDesign, 'model' | 'alternatives'> {
  const [model, second, third] = LOOKS.get(form) as Shape[];
  const hasEdge = isCrossing(form.land) || isCrossing(form.rock);
  return { model, ...(hasEdge && { alternatives: { b: [second, 1], c: [third, 1] } }) };
}

function tagsOf({ land, rock, isCoast }: Form): string[] {
  const hasTurf = countOf(land) > countOf(rock);
  const tags = { coast: isCoast, beach: isCoast && hasTurf, cliff: isCrossing(rock) || (isCrossing(land) && !isCoast) };
  return Object.entries(tags).flatMap(([tag, holds]) => (holds ? [tag] : []));
}

const buttress = onTurf(join(crag(1.05, 2.7, 1), crag(0.7, 1.4, 2).move(1.2, 0, 0.3)));
const scree = onTurf(join(boulder(0.7, 6), boulder(0.4, 7).move(0.8, 0, 0.35), boulder(0.3, 8).move(-0.7, 0, 0.4)));

/** Rubble and flotsam, for the forms that they suit. */
const DEBRIS: Record<string, ModuleDesign['props']> = {
  'foot-side': { buttress: [buttress.move(-1.6, 0, 0.5), 0.35], scree: [scree.move(1.7, 0, 0.9), 0.3] },
  'foot-corner': { buttress: [buttress.turn(0.5).move(-1.1, 0, -0.3), 0.3] },
  'foot-nook': { scree: [scree.turn(0.5).move(1.6, 0, 1.6), 0.3] },
  'sea-cliff-side': { stack: [skerry(1).move(-0.9, 0, 1.2), 0.45] },
  'sea-cliff-corner': { stack: [skerry(2).move(1, 0, 0.9), 0.5] },
  'beach-side': { boat: [beached.move(1.2, 0, 0.9), 0.1], driftwood: [driftwood.move(-1.5, 0, 0), 0.2] },
  'beach-corner': { rocks: [afloat(join(boulder(0.9, 2), boulder(0.5, 3).move(1.1, 0, -0.5))), 0.35] },
};

const WOODS = { pines: PINES, grove: GROVE };

function coversOf(form: Form): ModuleDesign[] {
  const hasTurf = countOf(form.land) > countOf(form.rock);
  const bare: ModuleDesign = {
    name: form.name,
    ...looksOf(form),
    ...basisOf(form, [...tagsOf(form), ...(hasTurf && !form.isCoast ? ['meadow'] : [])]),
    weight: weightOf(form),
    props: { ...propsOn(form, MEADOW), ...DEBRIS[form.name] },
  };
  if (!hasTurf || form.isCoast) return [bare];
  const wooded = Object.entries(WOODS).map(([wood, plantings]) => ({
    name: `${form.name}-${wood}`,
    ...looksOf(form),
    ...basisOf(form, [...tagsOf(form), 'forest', wood]),
    weight: weightOf(form) * 0.04,
    props: propsOn(form, plantings),
  }));
  return [bare, ...wooded];
}

export const land: ModuleDesign[] = [
  { name: 'air', faces: byFace(() => 'air'), flags: ['airborne', 'roof'], weight: 4 },
  { name: 'bedrock', model: bedrock, ...basisOf(form('bedrock', 'RRRR')), weight: 4 },
  ...Object.values(FORMS).flatMap(coversOf),
];
