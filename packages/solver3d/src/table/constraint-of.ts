import { connected } from '../constraints/connected.ts';
import { count } from '../constraints/count.ts';
import { path } from '../constraints/path.ts';
import { region, type Setting } from '../constraints/region.ts';
import { longestRun } from '../constraints/run.ts';
import { separation } from '../constraints/separation.ts';
import { share } from '../constraints/share.ts';
import { mirrorImages, symmetry } from '../constraints/symmetry.ts';
import { walkableFaces } from '../constraints/walkways.ts';
import { InputError } from '../model/errors.ts';
import type { Vec3 } from '../model/faces.ts';
import { whole } from '../model/readers.ts';
import { AXES, type ConstraintSpec } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { Constraint } from '../search/constraint.ts';
import { factorsOf, tilesNamed } from './names.ts';
import { cellNamed } from './pins.ts';

/** Sets a recipe's constraint up for the core. `wrap` needs none, being the shape of the grid itself. */
export function constraintOf(table: Table, spec: ConstraintSpec, size: Vec3, setting: Setting): Constraint | undefined {
  const named = (names: string[] = []): Set<number> => new Set(names.flatMap((name) => tilesNamed(table, name)));
  // A multi-cell module counts once, where its first part stands.
  const modules = (names: string[]): Set<number> =>
    new Set([...named(names)].filter((tile) => !table.prototypes[tile].part?.some(Boolean)));
  const walkable = (): Uint8Array => {
    const faces = walkableFaces(table);
    if (!faces.some(Boolean)) throw new InputError(`"${spec.type}" needs a module with walkable faces.`);
    return faces;
  };
  switch (spec.type) {
    case 'connected':
      return connected(walkable(), spec.loops);
    case 'path':
      return path(
        walkable(),
        spec.cells.map((at) => cellNamed(size, at)),
      );
    case 'count':
      if (spec.max !== undefined) whole(0, spec.max)(spec.min ?? 0, 'count.min');
      return count(modules(spec.modules), spec.min, spec.max);
    case 'separation':
      return separation(modules(spec.modules), spec.distance);
    case 'run':
      return longestRun(named(spec.modules), AXES.indexOf(spec.axis), spec.max);
    case 'symmetry':
      return symmetry(mirrorImages(table, AXES.indexOf(spec.axis)), AXES.indexOf(spec.axis));
    case 'share':
      return share(named(spec.modules), spec.target, table.rules.weights);
    case 'region': {
      if (spec.box && !setting.origin) cellNamed(size, spec.box.at);
      const [allowed, forbidden] = [named(spec.allow), named(spec.forbid)];
      const factors = spec.weights && factorsOf(table, spec.weights);
      const isAllowed = (tile: number): boolean => (!spec.allow || allowed.has(tile)) && !forbidden.has(tile);
      return region(spec, setting, spec.allow || spec.forbid ? isAllowed : undefined, factors);
    }
    case 'wrap':
      return undefined;
  }
}
