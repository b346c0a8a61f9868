import { formatSocket, GRIDS, mateOf, parseSocket, socketInPose } from '../../src/model/index.ts';

/** A plain bake, with a prototype for every turn. `sides` are the labels east, north, west and south. */
export function tableFrom(modules) {
  const variants = Object.entries(modules).flatMap(([module, design]) => {
    const { sides, top = '?', bottom = '?', walkable = [], tags, turns = [0, 1, 2, 3], weight = 1 } = design;
    const [east, north, west, south] = sides.split(' ');
    return turns.map((turn) => {
      const own = Object.entries({ east, north, west, south, top, bottom });
      const posed = own.map(([face, label]) => [
        GRIDS.box.poseFace(face, { turn }),
        formatSocket(socketInPose(GRIDS.box, parseSocket(label), face, { turn })),
      ]);
      const prototype = {
        module,
        turns: [turn],
        tags,
        sockets: Object.fromEntries(posed),
        walkable: walkable.map((face) => GRIDS.box.poseFace(face, { turn })),
      };
      return { prototype, weight: weight / turns.length, design };
    });
  });
  const prototypes = variants.map(({ prototype }) => prototype);
  const tiles = (test) => [...variants.keys()].filter((tile) => test(variants[tile]));
  const allowed = (face) =>
    prototypes.map((a) => tiles(({ prototype: b }) => mateOf(a.sockets[face]) === b.sockets[GRIDS.box.opposite(face)]));
  const rules = {
    weights: variants.map(({ weight }) => weight),
    allowed: { east: allowed('east'), top: allowed('top'), south: allowed('south') },
    boundary: { bottom: tiles(({ design }) => !design.aloft), top: tiles(({ design }) => !design.covered) },
  };
  return { format: 'mortise-table', version: 1, prototypes, rules };
}

const [EAST, WEST, TOP, BOTTOM, SOUTH, NORTH] = GRIDS.box.faces;
const road = (sides, walkable, weight) => ({ sides, walkable, weight, tags: ['road'] });

/** Flat: grass is `0s` and road `1s`. */
export const roads = tableFrom({
  grass: { sides: '0s 0s 0s 0s', turns: [0], weight: 4 },
  house: { sides: '0s 0s 0s 0s', weight: 2 },
  fountain: { sides: '0s 0s 0s 0s', turns: [0], weight: 0.3 },
  statue: { sides: '0s 0s 0s 0s', weight: 0 },
  straight: road('1s 0s 1s 0s', [EAST, WEST], 4),
  bend: road('1s 1s 0s 0s', [EAST, NORTH], 1),
  fork: road('1s 1s 1s 0s', [EAST, NORTH, WEST], 1),
  crossing: road('1s 1s 1s 1s', [EAST, NORTH, WEST, SOUTH], 0.3),
  end: road('1s 0s 0s 0s', [EAST], 0.3),
});

const walk = (sides, walkable, weight) => ({ ...road(sides, walkable, weight), top: '8s', bottom: '8s' });

/** Catwalks in the open air, on any storey, with ramps two cells high between them. */
export const catwalks = tableFrom({
  air: { sides: '0s 0s 0s 0s', top: '8s', bottom: '8s', turns: [0], weight: 12 },
  lantern: { sides: '0s 0s 0s 0s', top: '8s', bottom: '8s', turns: [0], weight: 0.3 },
  straight: walk('1s 0s 1s 0s', [EAST, WEST], 3),
  bend: walk('1s 1s 0s 0s', [EAST, NORTH], 1),
  fork: walk('1s 1s 1s 0s', [EAST, NORTH, WEST], 0.7),
  end: walk('1s 0s 0s 0s', [EAST], 0.3),
  foot: { ...walk('0s 0s 1s 0s', [WEST, TOP], 0.2), top: '9_0', covered: true },
  head: { ...walk('1s 0s 0s 0s', [EAST, BOTTOM], 0.2), bottom: '9_0', aloft: true },
});
