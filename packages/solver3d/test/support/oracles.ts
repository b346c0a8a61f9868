// Slow, obvious checks that share no code with the solver.

const UPRIGHT = { top: [0, 1, 0], bottom: [0, -1, 0] };
const ALONG_ROW = { east: [1, 0, 0], west: [-1, 0, 0] };

const hexagon = (east, west) => ({
  ...ALONG_ROW,
  ...UPRIGHT,
  southeast: [east, 0, 1],
  southwest: [west, 0, 1],
  northeast: [east, 0, -1],
  northwest: [west, 0, -1],
});
const triangle = (way) => ({ ...UPRIGHT, northeast: [way, 0, 0], northwest: [-way, 0, 0], south: [0, 0, way] });
const BOX = { ...ALONG_ROW, ...UPRIGHT, south: [0, 0, 1], north: [0, 0, -1] };
const HEXAGONS = [hexagon(0, -1), hexagon(1, 0)];
const TRIANGLES = [triangle(1), triangle(-1)];

/** By grid: the step through each face of the cell at a place. */
const STEPS = { box: () => BOX, hex: ([, , z]) => HEXAGONS[z % 2], triangle: ([x, , z]) => TRIANGLES[(x + z) % 2] };
const PAIRS = ['east west', 'top bottom', 'south north', 'southeast northwest', 'southwest northeast'];
const BACK = Object.fromEntries(PAIRS.map((pair) => pair.split(' ')).flatMap((pair) => [pair, pair.toReversed()]));
const NO_WRAP = [false, false, false];

export const indexOf = ([sizeX, , sizeZ], [x, y, z]) => (y * sizeZ + z) * sizeX + x;

export function placesOf([sizeX, sizeY, sizeZ]) {
  const places = [];
  for (let y = 0; y < sizeY; y++)
    for (let z = 0; z < sizeZ; z++) for (let x = 0; x < sizeX; x++) places.push([x, y, z]);
  return places;
}

export const facesOf = (grid = 'box') => Object.keys(STEPS[grid]([0, 0, 0]));

/** The neighbour's face that touches this one. */
export const backOf = (face, grid = 'box') => (grid === 'triangle' && !(face in UPRIGHT) ? face : BACK[face]);

/** The place through a face, if the map has one there. */
export function beside(size, wrap, at, face, grid = 'box') {
  const step = STEPS[grid](at)[face];
  const next = at
    .map((value, axis) => value + step[axis])
    .map((value, axis) => (wrap[axis] ? (value + size[axis]) % size[axis] : value));
  return next.every((value, axis) => value >= 0 && value < size[axis]) ? next : undefined;
}

/** Whether the tile at a place obeys the rules, given whichever cells are filled. */
function fits(rules, size, tiles, at, wrap = NO_WRAP) {
  const tile = tiles[indexOf(size, at)];
  const isBetween = !wrap[1] && at[1] > 0 && at[1] < size[1] - 1;
  if (!(tile in rules.weights) || (isBetween && rules.between && !rules.between.includes(tile))) return false;
  return facesOf(rules.grid).every((face) => {
    const next = beside(size, wrap, at, face, rules.grid);
    if (!next) return rules.boundary?.[face]?.includes(tile) ?? true;
    const other = tiles[indexOf(size, next)];
    return (
      other === undefined ||
      rules.allowed[face]?.[tile].includes(other) ||
      rules.allowed[backOf(face, rules.grid)]?.[other]?.includes(tile)
    );
  });
}

export const brokenPlaces = (rules, size, tiles, wrap = NO_WRAP) =>
  placesOf(size).filter((at) => !fits(rules, size, tiles, at, wrap));

/** Tries every filling of the grid, for one that obeys the rules and passes the test. */
export function hasSolution(rules, size, test = (_) => true, wrap = NO_WRAP) {
  const places = placesOf(size);
  const fill = (tiles) =>
    tiles.length === places.length
      ? test(tiles)
      : rules.weights.some(
          (weight, tile) =>
            weight > 0 && fits(rules, size, [...tiles, tile], places[tiles.length], wrap) && fill([...tiles, tile]),
        );
  return fill([]);
}

export function tilesOfWorld({ prototypes }, { palette, cells }) {
  const tiles = palette.map((entry) =>
    prototypes.findIndex(
      ({ module, turns, mirrored, part }) =>
        module === entry.module &&
        turns.includes(entry.turn) &&
        !mirrored === !entry.mirrored &&
        `${part}` === `${entry.part}`,
    ),
  );
  return cells.map((index) => tiles[index]);
}
