import type { ConstraintSpec, Recipe } from '#model';
import type { Kit } from '../schema/kit.ts';

/** About how wide the region of one theme is, in cells. */
const REGION_WIDTH = 12;
/** How likely another theme's modules are in a region. It is not 0, so that they can fill in where nothing else fits. */
const OUT_OF_PLACE = 1e-4;
/** The levels of noise gather round 0.5, much as a logistic distribution of this scale does. */
const NOISE_SPREAD = 0.1;

/** The level of noise that this part of a map lies below. */
function levelBelow(part: number): number {
  const level = 0.5 + NOISE_SPREAD * Math.log(part / (1 - part));
  return Math.min(1, Math.max(0, Number(level.toFixed(3))));
}

function namesOf({ weights = {}, constraints = [] }: Recipe): string[] {
  const inRegions = constraints.flatMap((spec) =>
    spec.type === 'region' ? [...(spec.allow ?? []), ...(spec.forbid ?? []), ...Object.keys(spec.weights ?? {})] : [],
  );
  return [...Object.keys(weights), ...inRegions];
}

/** A kit's recipes. With several themes, each gets a preset, and a region of the default recipe unless that names one. */
export function themedRecipes({ modules, recipe, presets }: Kit): Pick<Kit, 'recipe' | 'presets'> {
  const themes = [...new Set(Object.values(modules).flatMap(({ theme }) => theme || []))];
  if (themes.length < 2) return { ...(recipe && { recipe }), ...(presets && { presets }) };
  const others = (theme: string, weight: number): Record<string, number> =>
    Object.fromEntries(themes.filter((other) => other !== theme).map((other) => [`#${other}`, weight]));
  const alone = (theme: string): Recipe => ({
    ...recipe,
    weights: { ...recipe?.weights, [`#${theme}`]: 1, ...others(theme, 0) },
  });
  const regions = themes.map(
    (theme, at): ConstraintSpec => ({
      type: 'region',
      noise: { scale: REGION_WIDTH, min: levelBelow(at / themes.length), max: levelBelow((at + 1) / themes.length) },
      weights: others(theme, OUT_OF_PLACE),
    }),
  );
  const isSteered = themes.some((theme) => namesOf(recipe ?? {}).includes(`#${theme}`));
  return {
    recipe: isSteered ? recipe : { ...recipe, constraints: [...(recipe?.constraints ?? []), ...regions] },
    presets: { ...Object.fromEntries(themes.map((theme) => [theme, alone(theme)])), ...presets },
  };
}
