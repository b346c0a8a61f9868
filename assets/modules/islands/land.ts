// Every form of the land, bare and under each kind of wood.
import { byFace } from '../modelling/box.ts';
import { type ModuleDesign, range, type Shape } from '../modelling/index.ts';
import { countOf, isCrossing } from './contours.ts';
import { CLINGING, DEBRIS } from './debris.ts';
import { basisOf, FORMS, type Form, form, hasTurf } from './forms.ts';
import { GROVE, MEADOW, PINES, propsOn } from './nature.ts';
import { bedrock, terrain } from './terrain.ts';

/** Level ground outweighs straight edges, and those bends, so that even unsteered land comes in broad shapes. */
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

function tagsOf(form: Form): string[] {
  const { land, rock, isCoast } = form;
  const tags = {
    coast: isCoast,
    beach: isCoast && hasTurf(form),
    cliff: isCrossing(rock) || (isCrossing(land) && !isCoast),
  };
  return Object.entries(tags).flatMap(([tag, holds]) => (holds ? [tag] : []));
}

const WOODS = { pines: PINES, grove: GROVE };

function coversOf(form: Form): ModuleDesign[] {
  const isMeadow = hasTurf(form) && !form.isCoast;
  const bare: ModuleDesign = {
    name: form.name,
    ...looksOf(form),
    ...basisOf(form, [...tagsOf(form), ...(isMeadow ? ['meadow'] : [])]),
    weight: weightOf(form),
    props: { ...propsOn(form, MEADOW), ...CLINGING[form.name], ...DEBRIS[form.name] },
  };
  if (!isMeadow) return [bare];
  const wooded = Object.entries(WOODS).map(([wood, plantings]) => ({
    name: `${form.name}-${wood}`,
    ...looksOf(form),
    ...basisOf(form, [...tagsOf(form), 'forest', wood]),
    weight: weightOf(form) * 0.04,
    props: { ...propsOn(form, plantings), ...CLINGING[form.name] },
  }));
  return [bare, ...wooded];
}

export const land: ModuleDesign[] = [
  { name: 'air', faces: byFace(() => 'air'), flags: ['airborne', 'roof'], weight: 4 },
  { name: 'bedrock', model: bedrock, ...basisOf(form('bedrock', 'RRRR')), weight: 4 },
  ...Object.values(FORMS).flatMap(coversOf),
];
