// Where modules stand on the artist's table, along one axis, when only their meshes and a few of their places are known.
import { commonest } from '../../../schema/commonest.ts';

/** A mesh along one axis. Were it centred in its box of cells, its module would stand at `centre`. */
export interface Span {
  centre: number;
  length: number;
  box: number;
}

/** A way to lay out a table. Given the meshes yet to be placed and the `known` places, it says where each may stand. */
export type Habit = (spans: Span[], known: number[], cell: number) => (span: Span) => number[];

/** How far eaves and the like may stick out of a box, as a part of it. */
const OVERHANG = 1 / 4;
/** Fewer lines than this are evenly spaced by chance. */
const LEAST_LINES = 3;
/** The widest spacing that is tried, in cells. */
const WIDEST_PITCH = 10;

/** Quantising moves a vertex by less than this. */
export const toleranceOf = (length: number): number => length / 500;

/** How far a mesh can move either way before it meets a wall of its box. */
const playOf = ({ length, box }: Span): number => Math.abs(box - length) / 2;

const misfit = (span: Span, place: number): number => Math.max(0, Math.abs(span.centre - place) - playOf(span));

export const fillsBox = (span: Span): boolean => playOf(span) < toleranceOf(span.box) / 2;

const isInside = (span: Span, place: number): boolean => misfit(span, place) < toleranceOf(span.box);

/** Centred, or flush with a wall. */
const isSnug = (span: Span, place: number): boolean =>
  [0, playOf(span)].some((gap) => Math.abs(Math.abs(span.centre - place) - gap) < toleranceOf(span.box));

/** Those places where the mesh sticks out least, if it is within its box at all. */
function bestFits(span: Span, places: number[]): number[] {
  const tolerance = toleranceOf(span.box);
  const near = places.filter((place) => Math.abs(span.centre - place) < span.box / 2 + tolerance);
  const least = Math.min(span.box * OVERHANG, ...near.map((place) => misfit(span, place)));
  return near.filter((place) => misfit(span, place) < least + tolerance);
}

/** The places round a mesh on a grid through `origin`. */
function gridNear({ centre, box }: Span, step: number, origin = 0): number[] {
  const first = Math.floor((centre - box / 2 - origin) / step);
  return Array.from({ length: Math.ceil(box / step) + 2 }, (_, index) => origin + (first + index) * step);
}

const isOnGrid = (places: number[], step: number, origin = 0): boolean =>
  places.every((place) => Math.abs(place - origin - Math.round((place - origin) / step) * step) < toleranceOf(step));

/** In order, and each once. */
const distinct = (places: number[], cell: number): number[] =>
  places.toSorted((a, b) => a - b).filter((place, at, all) => at === 0 || place - all[at - 1] > toleranceOf(cell));

/** A module stands in line with another; or with the origin, if no two others line up. Crowded lines are freehand. */
const inRows: Habit = (_, known, cell) => {
  const seen = distinct(known, cell);
  const lines = seen.length < known.length ? seen : distinct([0, ...seen], cell);
  const isApart = (a = -Infinity, b = Infinity): boolean => b - a > cell - toleranceOf(cell);
  const rows = lines.filter((line, at) => isApart(lines[at - 1], line) && isApart(line, lines[at + 1]));
  return (span) => bestFits(span, rows);
};

/** All stand evenly spaced: as the known ones do, or by the most half cells that suit them all. */
const evenlySpaced: Habit = (spans, known, cell) => {
  const lines = distinct(known, cell);
  const on = (step: number, span: Span): number[] => bestFits(span, gridNear(span, step, lines[0]));
  const isPitch = (step: number): boolean => step > cell - toleranceOf(cell) && isOnGrid(lines, step, lines[0]);
  const gap = Math.min(...lines.slice(1).map((line, at) => line - lines[at]));
  if (lines.length >= LEAST_LINES && isPitch(gap)) return (span) => on(gap, span);
  for (let step = WIDEST_PITCH * cell; step > 1.25 * cell; step -= cell / 2) {
    const places = isPitch(step) ? spans.flatMap((span) => on(step, span).find((at) => isInside(span, at)) ?? []) : [];
    if (places.length === spans.length && distinct([...lines, ...places], cell).length >= LEAST_LINES)
      return (span) => on(step, span);
  }
  return () => [];
};

/** All are snapped to a grid, on which a mesh passes `test`. */
const snapped =
  (stepOf: (cell: number) => number, test: typeof isInside): Habit =>
  (spans, known, cell) => {
    const step = stepOf(cell);
    const suits = isOnGrid(known, step) && spans.every((span) => gridNear(span, step).some((at) => isInside(span, at)));
    return (span) => (suits ? gridNear(span, step).filter((place) => test(span, place)) : []);
  };

/** However the others stand, a mesh is not centred on a whole cell by chance. */
const centredOnCell: Habit = (_, __, cell) => (span) =>
  isOnGrid([span.centre], cell) ? [Math.round(span.centre / cell) * cell] : [];

/** What the table's own layout shows, surest first. */
export const LAYOUTS = [inRows, evenlySpaced];

/** What is merely usual, likeliest first. */
export const CUSTOMS = [
  snapped((cell) => cell, isSnug),
  snapped((cell) => Math.min(cell, 1), isInside),
  snapped((cell) => cell / 2, isSnug),
  centredOnCell,
];

/** The measure that comes up most often, to three decimals. */
export const usual = (measures: number[]): number | undefined =>
  commonest(measures.map((each) => Number(each.toFixed(3))));

/**
 * The table's own height, for each mesh that reaches the cells upon it; trees and cellars may stick far out of those.
 * The table is where most modules are known to stand, or else at 0 if that suits most.
 */
export function heightsOf(spans: Span[], known: number[]): (number | undefined)[] {
  const votes = [...known, ...spans.filter(fillsBox).map(({ centre }) => centre)];
  const height = usual(votes) ?? 0;
  const restsOnIt = (span: Span): boolean => bestFits(span, [height]).length > 0 || isSnug(span, height);
  const agreeing = votes.length > 0 ? votes.map((vote) => Math.abs(vote - height) < 1e-3) : spans.map(restsOnIt);
  const isLevel = agreeing.filter(Boolean).length > agreeing.length / 2;
  return spans.map((span) => {
    const { centre, length, box } = span;
    const tolerance = toleranceOf(box);
    const reach = fillsBox(span) ? box * OVERHANG : (box + length) / 2;
    return isLevel && Math.abs(centre + tolerance - height) < reach ? height : undefined;
  });
}
