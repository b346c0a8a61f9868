// glTF Transform's quantiser centres each mesh, and adds the way back to the translation of a node that has no children.
// A module's own translation is only its place on the artist's table, so the two must be told apart again.
import { getBounds, type Node } from '@gltf-transform/core';
import { byAxis, InputError, type Vec3 } from '#model';
import { type Kit, type KitModule, ONE_CELL } from '../../../schema/kit.ts';
import type { Warn } from '../../files/files.ts';
import { type ModelFile, quantisedPositionsOf } from '../model-file.ts';
import { footprintsOf, placeByFootprint } from './footprints.ts';
import { CUSTOMS, fillsBox, type Habit, heightsOf, LAYOUTS, type Span, toleranceOf, usual } from './table-places.ts';

const [X, Y, Z] = [0, 1, 2];

/** A node on the table. Its place lacks the axes on which it is not known yet. */
interface Standing {
  node: Node;
  module: KitModule;
  place: (number | undefined)[];
}

/** One whose translation the quantiser has changed. */
interface Folded extends Standing {
  spans: Span[];
}

/** The quantiser leaves its mark: the numbers of all meshes together are centred on 0. */
function isCentred({ document }: ModelFile): boolean {
  const all = document.getRoot().listNodes().flatMap(quantisedPositionsOf);
  const corners = [...new Set(all)].flatMap((each) => [each.getMinNormalized([]), each.getMaxNormalized([])]);
  return [X, Y, Z].every((axis) => {
    const values = corners.map((corner) => corner[axis]).sort((a, b) => a - b);
    return Math.abs(values[0] + values[values.length - 1]) < toleranceOf(2);
  });
}

const lengthsOf = (node: Node): Vec3 => {
  const { min, max } = getBounds(node);
  return byAxis((axis) => max[axis] - min[axis]);
};

function spansOf(node: Node, cell: Vec3, isOnFloor: boolean, size?: Vec3): Span[] {
  const { min, max } = getBounds(node);
  return [X, Y, Z].map((axis) => {
    const length = max[axis] - min[axis];
    const box = cell[axis] * (size?.[axis] ?? Math.max(1, Math.round(length / cell[axis])));
    return { centre: (min[axis] + max[axis] - (axis === Y && isOnFloor ? box : 0)) / 2, length, box };
  });
}

const knownAlong = (all: Standing[], axis: number): number[] => all.flatMap(({ place }) => place[axis] ?? []);

/** A mesh that is just as long as its cell lies in it; and nearly all stand at the table's height. */
function placeByMesh(folded: Folded[], all: Standing[]): void {
  const open = folded.filter(({ place }) => place[Y] === undefined);
  const heights = heightsOf(
    open.map(({ spans }) => spans[Y]),
    knownAlong(all, Y),
  );
  for (const [index, { place }] of open.entries()) place[Y] = heights[index];
  for (const { place, spans } of folded)
    for (const axis of [X, Y, Z]) if (fillsBox(spans[axis])) place[axis] ??= spans[axis].centre;
}

function placeByStacking(folded: Folded[], all: Standing[], tolerance: number): void {
  const isPlaced = ({ place }: Standing): boolean => place[X] !== undefined && place[Z] !== undefined;
  const footprints = all
    .filter(isPlaced)
    .flatMap(({ node, module, place }) =>
      footprintsOf(node, module, tolerance).map((each) => ({ ...each, place: place as Vec3 })),
    );
  for (const { node, module, place } of folded.filter((each) => !isPlaced(each))) {
    const stacked = placeByFootprint(footprintsOf(node, module, tolerance), footprints, tolerance);
    for (const axis of [X, Z]) place[axis] ??= stacked?.[axis];
  }
}

/** Places each mesh by the first habit that leaves it just one place. */
function placeByHabits(folded: Folded[], all: Standing[], cell: Vec3, habits: Habit[]): void {
  for (const axis of [X, Y, Z])
    for (const habit of habits) {
      const open = folded.filter(({ place }) => place[axis] === undefined);
      const placesOf = habit(
        open.map(({ spans }) => spans[axis]),
        knownAlong(all, axis),
        cell[axis],
      );
      for (const { place, spans } of open) {
        const places = placesOf(spans[axis]);
        if (places.length === 1) place[axis] = places[0];
      }
    }
}

/**
 * The quantiser's part of each translation, for the nodes that are lifted off a file's table, each given with its module.
 * Refuses a module of which the file no longer tells.
 */
export function foldedShifts(file: ModelFile, lifted: Map<Node, KitModule>, kit: Kit, warn: Warn): Map<Node, Vec3> {
  const nodes = new Set(
    [...lifted.keys()].filter((node) => node.listChildren().length === 0 && quantisedPositionsOf(node).length > 0),
  );
  if (nodes.size === 0 || !isCentred(file)) return new Map();
  // Inference gives such a pack its grid and sizes, and its pieces must lie as they did before.
  const isPack = file.modules.size === 0;
  const hasGrid = [...lifted.values()].some(({ sockets }) => sockets);
  const width = !hasGrid && usual([...nodes].map(lengthsOf).flatMap(([x, , z]) => [x, z]));
  const cell = width ? byAxis(() => width) : kit.cellSize;
  const folded = [...lifted]
    .filter(([node]) => nodes.has(node))
    .map(([node, module]): Folded => {
      const spans = spansOf(node, cell, kit.pivot === 'bottom', isPack ? undefined : (module.size ?? ONE_CELL));
      // At a height of 0 nothing was added, whatever the pivot. A pack's pivot is unknown, so near to 0 must do.
      const isAtZero = Math.abs(node.getWorldTranslation()[Y]) <= (isPack ? cell[X] + spans[Y].length / 2 : 0);
      return { node, module, spans, place: [undefined, isAtZero ? 0 : undefined, undefined] };
    });
  const intact = [...new Map([...file.modules, ...lifted])]
    .filter(([node]) => quantisedPositionsOf(node).length === 0 || node.listChildren().length > 0)
    .map(([node, module]): Standing => ({ node, module, place: node.getWorldTranslation() }));

  const all = [...intact, ...folded];
  const firstOpen = (): Folded | undefined => folded.find(({ place }) => place.includes(undefined));
  placeByMesh(folded, all);
  if (!isPack) placeByStacking(folded, all, toleranceOf(cell[X]));
  const aligned = firstOpen();
  placeByHabits(folded, all, cell, LAYOUTS);
  const guessed = firstOpen();
  placeByHabits(folded, all, cell, CUSTOMS);
  const lost = firstOpen();
  const explain = ({ node }: Folded, outcome: string): string =>
    `${file.path}, node "${node.getName()}": quantising has mixed its place in its cell with its place on the table, ${outcome}. To be exact, use the file as it was before, or pack that with "gltfpack -kn -ke".`;
  if (lost && !isPack) throw new InputError(explain(lost, 'and nothing else shows where it belongs'));
  if (lost) warn(explain(lost, 'so it is centred'));
  else if (guessed) warn(explain(guessed, 'so it is taken to stand on round numbers'));
  else if (aligned) warn(explain(aligned, 'so it is taken to stand in line with the others'));
  return new Map(
    folded.map(({ node, place, spans }) => [
      node,
      byAxis((axis) => node.getWorldTranslation()[axis] - (place[axis] ?? spans[axis].centre)),
    ]),
  );
}
