import type { ConstraintSpec } from '../model/recipe.ts';
import { circuit } from './circuit.ts';
import { cluster } from './cluster.ts';
import { connected } from './connected.ts';
import { count } from './count.ts';
import type { Definition } from './definition.ts';
import { initialOf } from './fields.ts';
import { grow } from './grow.ts';
import { path } from './path.ts';
import { quest } from './quest.ts';
import { region } from './region.ts';
import { run } from './run.ts';
import { separation } from './separation.ts';
import { shape } from './shape.ts';
import { share } from './share.ts';
import { symmetry } from './symmetry.ts';
import { wrap } from './wrap.ts';

type Type = ConstraintSpec['type'];

/**
 * Every type of constraint. The earlier ones have their wishes and reviews first: the ground is shaped before ways are
 * laid on it, and a network is whole before the lengths in it are measured.
 */
export const CONSTRAINTS: { [Each in Type]: Definition<Each> } = {
  region,
  shape,
  grow,
  connected,
  path,
  circuit,
  count,
  quest,
  separation,
  run,
  share,
  cluster,
  symmetry,
  wrap,
};

export const CONSTRAINT_TYPES = Object.keys(CONSTRAINTS) as Type[];

export const definitionOf = (type: Type): Definition<Type> => CONSTRAINTS[type] as Definition<Type>;

/** A constraint in a short sentence. */
export const describeConstraint = (spec: ConstraintSpec): string => definitionOf(spec.type).describe(spec);

/** A constraint of this type with its required keys, as a form starts them. */
export const blankConstraint = (type: Type): ConstraintSpec =>
  ({ type, ...initialOf<object>(definitionOf(type).fields) }) as ConstraintSpec;
