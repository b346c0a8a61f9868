import type { ConstraintSpec, PathEnd } from '../model/recipe.ts';
import type { Field } from './fields.ts';
import { definitionOf } from './registry.ts';

/** The names that take the place of one: none for a module that is gone, two for one that was copied. */
type Renaming = (name: string) => string[];

type Values = Record<string, unknown>;

/** Undefined when a name is gone that the values cannot do without. */
function renameIn(fields: Record<string, Field<unknown>>, values: Values, rename: Renaming): Values | undefined {
  const renamed = { ...values };
  for (const [key, field] of Object.entries(fields)) {
    const value = values[key];
    if (value === undefined) continue;
    if (field.input === 'name') renamed[key] = rename(value as string)[0];
    if (field.input === 'group') renamed[key] = renameIn(field.fields, value as Values, rename);
    if (field.input === 'weights')
      renamed[key] = Object.fromEntries(
        Object.entries(value as Values).flatMap(([name, factor]) =>
          rename(name)
            .slice(0, 1)
            .map((each) => [each, factor]),
        ),
      );
    if (field.input === 'names') {
      const names = (value as string[]).flatMap(rename);
      if (names.length === 0 && (value as string[]).length > 0 && !field.mayBeEmptied) return undefined;
      renamed[key] = names;
    }
    if (field.input === 'ends') {
      const ends = (value as PathEnd[]).map((end) => (typeof end === 'string' ? rename(end)[0] : end));
      if (ends.some((end) => end === undefined)) return undefined;
      renamed[key] = ends;
    }
  }
  return renamed;
}

/** A constraint with new names for its modules and tags; nothing, if all that it was about is gone. */
export const renameInConstraint = (spec: ConstraintSpec, rename: Renaming): ConstraintSpec | undefined =>
  renameIn(definitionOf(spec.type).fields, { ...spec }, rename) as ConstraintSpec | undefined;

/** Every module and `#tag` that a constraint names. */
export function namesInConstraint(spec: ConstraintSpec): string[] {
  const names: string[] = [];
  renameInConstraint(spec, (name) => {
    names.push(name);
    return [name];
  });
  return names;
}
