// Flat kits for any grid, with one tile for each way that a cell's corners and sides can be.
import { GRIDS } from '../../src/model/index.ts';

/** Every list of this length over these values. */
const listsOf = (values, length) =>
  length === 0 ? [[]] : listsOf(values, length - 1).flatMap((rest) => values.map((value) => [value, ...rest]));

/** `designs` have a material for each corner, and for each side whether a passage crosses it. */
function tableOn(name, designs) {
  const grid = GRIDS[name];
  const edgeOf = ({ corners, passages }, side) => {
    const [start, end] = grid.cornersOf(side);
    return [corners[start], passages[start], corners[end]];
  };
  const edges = [...new Set(designs.flatMap((design) => grid.sides.map((side) => `${edgeOf(design, side)}`)))];
  const labelOf = (edge) => {
    const [id, mate] = [edge, edge.toReversed()].map((each) => edges.indexOf(`${each}`));
    return id === mate ? `${id}s` : id < mate ? `${id}` : `${mate}f`;
  };
  const prototypes = designs.map((design, tile) => ({
    module: `${design.tag}-${tile}`,
    tags: [design.tag],
    turns: [0],
    corners: [...design.corners, ...design.corners],
    sockets: Object.fromEntries(grid.sides.map((side) => [side, labelOf(edgeOf(design, side))])),
    walkable: grid.sides.filter((side) => edgeOf(design, side).some((part) => part === true || part === 'floor')),
  }));
  const beside = (side) =>
    designs.map((design) => {
      const mate = `${edgeOf(design, side).toReversed()}`;
      return [...designs.keys()].filter((other) => `${edgeOf(designs[other], grid.opposite(side))}` === mate);
    });
  const allowed = Object.fromEntries(
    grid.forwardFaces.map((face) => [face, face === 'top' ? designs.map(() => []) : beside(face)]),
  );
  const rules = { grid: name, weights: designs.map(({ weight }) => weight), allowed };
  return { format: 'mortise-table', version: 1, grid: name, prototypes, rules };
}

const WAY_TAGS = ['rock', 'end', 'way', 'fork'];
const WAY_WEIGHTS = [4, 0.3, 4, 1];

function passagesOn(name) {
  const { length } = GRIDS[name].sides;
  const all = listsOf([false, true], length).filter((passages) => passages.filter(Boolean).length < WAY_TAGS.length);
  return all.map((passages) => {
    const count = passages.filter(Boolean).length;
    const alike = all.filter((other) => other.filter(Boolean).length === count).length;
    return { tag: WAY_TAGS[count], weight: WAY_WEIGHTS[count] / alike, passages, corners: Array(length).fill('rock') };
  });
}

/** Passages in rock, tagged `#rock`, `#end`, `#way` and `#fork`. */
export const passagesFor = (name) => tableOn(name, passagesOn(name));

/** The same, with `#hall`s whose corners are floor, and doors into them. */
export function hallsFor(name) {
  const { length } = GRIDS[name].sides;
  const isOnePiece = (corners) => corners.filter((corner, at) => corner !== corners[(at + 1) % length]).length <= 2;
  const halls = listsOf(['rock', 'floor'], length)
    .filter((corners) => corners.includes('floor') && isOnePiece(corners))
    .flatMap((corners) =>
      [-1, ...corners.keys()]
        .filter((door) => door < 0 || (corners[door] === 'rock' && corners[(door + 1) % length] === 'rock'))
        .map((door) => ({
          tag: 'hall',
          weight: 1 / length,
          corners,
          passages: corners.map((_, side) => side === door),
        })),
    );
  return tableOn(name, [...passagesOn(name), ...halls]);
}

/** Ground of these materials, in which a cell holds only two that follow each other, each in one piece. Roads may run on one. */
export function terrainFor(name, materials, roadsOn) {
  const { length } = GRIDS[name].sides;
  const designs = listsOf(materials, length).filter((corners) => {
    const levels = corners.map((corner) => materials.indexOf(corner));
    const changes = corners.filter((corner, at) => corner !== corners[(at + 1) % length]).length;
    return Math.max(...levels) - Math.min(...levels) <= 1 && changes <= 2;
  });
  const none = Array(length).fill(false);
  const roads = passagesOn(name).map((road) => ({
    ...road,
    weight: 10 * road.weight,
    corners: Array(length).fill(roadsOn),
  }));
  const ground = designs.map((corners) => ({ tag: 'ground', weight: 1, corners, passages: none }));
  return tableOn(name, roadsOn ? [...ground, ...roads] : ground);
}
