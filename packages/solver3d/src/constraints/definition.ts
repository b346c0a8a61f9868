import { InputError } from '../errors.ts';
import { isSide, type Side } from '../grid/faces.ts';
import type { Vec3 } from '../grid/places.ts';
import { type FaceBits, walkableFaces } from '../level/walkable.ts';
import { prototypesByTile, tilesNamed } from '../model/names.ts';
import type { ConstraintSpec, SettledRecipe, SpecOf } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { Board, Constraint } from '../solver/index.ts';
import type { Fields } from './fields.ts';

/** What a recipe's constraints are set up for. Only a part of an endless world has an `origin`. */
export interface Context {
  table: Table;
  recipe: SettledRecipe;
  origin?: Vec3;
  /** By cell, the tiles of weight 0 that pins bring there. */
  extras?: Map<number, number[]>;
}

/** All that is known of one type of constraint. The reader, the manual's table and the studio's form follow from it. */
export interface Definition<Type extends ConstraintSpec['type']> {
  /** Its name in a menu. */
  title: string;
  /** What a kit must have for it to mean anything. */
  needs?: 'walkable' | 'corners';
  fields: Fields<Omit<SpecOf<Type>, 'type'>>;
  /** One such constraint, in a short sentence. */
  describe(spec: SpecOf<Type>): string;
  /** Whether it only leans on choices, and so can never be why there is no world. */
  isSoft?(spec: SpecOf<Type>): boolean;
  /** Whether it asks for a number or a length that a larger map might have room for. */
  needsRoom?(spec: SpecOf<Type>): boolean;
  /** Whether it can be kept block by block, with no map to look over and no rim that might break it. */
  suitsEndless?(spec: SpecOf<Type>): boolean;
  /** Whether it needs straight rows of cells, which a plan lacks. */
  needsRows?(spec: SpecOf<Type>): boolean;
  /** The tiles of weight 0 that it places, each with the weight that it is to have. */
  enables?(spec: SpecOf<Type>, table: Table): [tile: number, weight: number][];
  /** Sets all of a recipe's constraints of this type up for the solver. */
  build(specs: SpecOf<Type>[], context: Context): Constraint[];
}

/** The tiles of these modules and `#tag`s. */
export const tilesOfNames = (table: Table, names: string[] = []): Set<number> =>
  new Set(names.flatMap((name) => tilesNamed(table, name)));

/** The same, but a multi-cell module only where its first part stands, so that it counts once. */
export function firstParts(table: Table, names: string[]): Set<number> {
  const prototypes = prototypesByTile(table);
  return new Set([...tilesOfNames(table, names)].filter((tile) => !prototypes[tile].part?.some(Boolean)));
}

const NEXT_TO_NOTHING = 1e-100;

/** For `enables`: these modules stand where the constraint asks for them, and are never drawn by their weight. */
export const onlyWhereAsked = (table: Table, names: string[]): [tile: number, weight: number][] =>
  [...tilesOfNames(table, names)]
    .filter((tile) => table.rules.weights[tile] === 0)
    .map((tile) => [tile, NEXT_TO_NOTHING]);

/** The walkable faces, for a constraint that means nothing without any. */
export function walkableFor(type: string, table: Table): FaceBits {
  const faces = walkableFaces(table);
  if (!faces.some(Boolean)) throw new InputError(`"${type}" needs a module with walkable faces.`);
  return faces;
}

/** Refuses bounds that leave no number between them. */
export function checkBounds(what: string, least = 0, most = Infinity): void {
  if (least > most) throw new InputError(`${what} asks for at least ${least} and at most ${most}.`);
}

/** Tells the solver, while a constraint is being set up, that no world can keep it. */
export function refuteAll(board: Board): void {
  const nothing = board.tiles(() => false);
  board.keep(0, nothing);
}

/** The numbers of the faces that lead to other cells, with each side once. On a plan, `board.faces` has it several times. */
export const ownFaces = ({ grid, faces }: Board): number[] =>
  faces.filter((face) => !isSide(grid.faces[face]) || grid.sides.includes(grid.faces[face] as Side));
