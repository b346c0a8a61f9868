// Checks a world against all that its recipe demands, slowly and obviously, with no code of the solver's.
import { backOf, beside, brokenPlaces, facesOf, indexOf, placesOf, tilesOfWorld } from './oracles.ts';

/** How many cells meet at a corner. */
const RING = { box: 4, hex: 3, triangle: 6 };

export const wrapOf = ({ constraints = [] }) =>
  ['x', 'y', 'z'].map((axis) => constraints.some(({ type, axes }) => type === 'wrap' && axes.includes(axis)));

/** By place as text, the steps to it from a start. */
function stepsFrom(start, next, most = Infinity) {
  const queue = [start];
  const steps = new Map([[`${start}`, 0]]);
  for (const place of queue)
    for (const other of steps.get(`${place}`) < most ? next(place) : []) {
      if (steps.has(`${other}`)) continue;
      steps.set(`${other}`, steps.get(`${place}`) + 1);
      queue.push(other);
    }
  return steps;
}

/** The pieces that places fall into, each as a set of places as text. */
function piecesOf(places, next) {
  const seen = new Set();
  return places.flatMap((place) => {
    if (seen.has(`${place}`)) return [];
    const piece = new Set(stepsFrom(place, next).keys());
    for (const each of piece) seen.add(each);
    return [piece];
  });
}

/** Walks a quest as a player would, taking every key in reach, and names what is wrong with it. */
function flawsOfQuest({ minLength = 0, locks = 0 }, marks, walks) {
  const all = (kind) => marks.filter((mark) => mark.kind === kind);
  if (`${['start', 'goal', 'lock', 'key'].map((kind) => all(kind).length)}` !== `${[1, 1, locks, locks]}`)
    return ['marks'];
  const [start, goal] = [all('start')[0].at, all('goal')[0].at];
  const reach = (shut) =>
    stepsFrom(start, (place) => walks(place).filter((to) => !shut.some(({ at }) => `${at}` === `${to}`)));
  let shut = all('lock');
  for (let turn = 0; turn < locks; turn++) {
    const open = reach(shut);
    shut = shut.filter(({ id }) => !all('key').some((key) => key.id === id && open.has(`${key.at}`)));
  }
  return [
    new Set(marks.map(({ at }) => `${at}`)).size < marks.length && 'two marks in one cell',
    !(reach([]).get(`${goal}`) >= minLength) && 'too short',
    all('lock').some((lock) => reach([lock]).has(`${goal}`)) && 'a lock can be walked round',
    shut.length > 0 && 'a key is out of reach',
  ].filter(Boolean);
}

/** Names each demand of the recipe that a grid of tiles fails. Regions are judged by box and height alone. */
export function brokenDemands(table, recipe, tiles, marks = []) {
  const { size, border = {}, pins = [], constraints = [], closedEdges, pruneSmallerRegions } = recipe;
  const { grid = 'box' } = table.rules;
  const wrap = wrapOf(recipe);
  const places = placesOf(size);
  const through = (place, face) => beside(size, wrap, place, face, grid);
  const at = (place) => table.prototypes[table.shows?.[tiles[indexOf(size, place)]] ?? tiles[indexOf(size, place)]];
  const is = (place, names) =>
    names.some((name) => at(place).module === name || (name[0] === '#' && at(place).tags?.includes(name.slice(1))));
  const holding = (names) => places.filter((place) => is(place, names) && !at(place).part?.some(Boolean));
  const around = (place) => facesOf(grid).flatMap((face) => (through(place, face) ? [through(place, face)] : []));
  const exits = (place) =>
    (at(place).walkable ?? []).filter(
      (face) => through(place, face) && at(through(place, face)).walkable?.includes(backOf(face, grid)),
    );
  const walks = (place) => exits(place).map((face) => through(place, face));
  const walkable = places.filter((place) => at(place).walkable?.length);
  const touching = (names) => (place) => around(place).filter((other) => is(other, names));

  /** A step within a room lies on a ring round a corner, and has no socket that a dead end has. */
  function countLoopsOutsideRooms() {
    const ends = table.prototypes.filter(({ walkable }) => walkable?.length === 1);
    const narrow = new Set(ends.map(({ walkable, sockets }) => sockets?.[walkable[0]]));
    const isWide = (place, face) => ends.length > 0 && !narrow.has(at(place).sockets?.[face]);
    const isInRoom = (place, face) => {
      const isOtherWay = (from) => (to) => `${[from, to]}` !== `${[place, through(place, face)]}`;
      const round = () => stepsFrom(place, (from) => walks(from).filter(isOtherWay(from)), RING[grid] - 1);
      return isWide(place, face) && round().has(`${through(place, face)}`);
    };
    const inRoom = (place) => exits(place).filter((face) => isInRoom(place, face));
    const rooms = piecesOf(walkable, (place) => inRoom(place).map((face) => through(place, face)));
    const passages = walkable.reduce((sum, place) => sum + exits(place).length - inRoom(place).length, 0) / 2;
    return passages - (rooms.length - 1);
  }

  const holds = {
    connected({ loops = true, modules }) {
      const [own, next] = modules
        ? [places.filter((place) => is(place, modules)), touching(modules)]
        : [walkable, walks];
      if (piecesOf(own, next).length > 1) return false;
      if (loops || own.length === 0) return true;
      return modules ? own.flatMap(next).length === 2 * (own.length - 1) : countLoopsOutsideRooms() === 0;
    },
    path({ cells, minLength = 0, maxLength = Infinity }) {
      const timesNamed = (name, before = cells.length) => cells.slice(0, before).filter((end) => end === name).length;
      if (cells.some((end) => typeof end === 'string' && holding([end]).length !== timesNamed(end))) return false;
      const ends = cells.map((end, index) => (typeof end === 'string' ? holding([end])[timesNamed(end, index)] : end));
      const steps = stepsFrom(ends[0], walks);
      const length = steps.get(`${ends.at(-1)}`);
      return (
        ends.every((end) => at(end).walkable?.length && steps.has(`${end}`)) &&
        length >= minLength &&
        length <= maxLength
      );
    },
    circuit: ({ minLength }) =>
      walkable.length >= minLength &&
      piecesOf(walkable, walks).length === 1 &&
      walkable.every((place) => walks(place).length === 2 && at(place).walkable.length === 2),
    quest: (spec) =>
      flawsOfQuest(spec, marks, walks).length === 0 &&
      marks.every(({ kind, at: place }) => !spec.modules?.[kind] || is(place, [spec.modules[kind]])),
    count({ modules, min = 0, max = Infinity, groups }) {
      const { length } = groups
        ? piecesOf(
            places.filter((place) => is(place, modules)),
            touching(modules),
          )
        : holding(modules);
      return length >= min && length <= max;
    },
    separation: ({ modules, distance }) =>
      holding(modules).every((a, _, all) => {
        const near = stepsFrom(a, around, distance - 1);
        return all.every((b) => a === b || !near.has(`${b}`));
      }),
    run: ({ modules, axis, max }) =>
      places.every((start) => {
        const index = 'xyz'.indexOf(axis);
        const row = Array.from({ length: max + 1 }, (_, step) => start[index] + step).map((value) =>
          wrap[index] ? value % size[index] : value,
        );
        return row.some((value) => value >= size[index] || !is(start.with(index, value), modules));
      }),
    symmetry: ({ axis }) =>
      places.every((place) => {
        const { twin, faceOf } = MIRRORS[grid][axis](size, place);
        if (twin.some((value, index) => value < 0 || value >= size[index])) return true;
        const mirrored = (at(place).walkable ?? []).map(faceOf);
        return `${mirrored.toSorted()}` === `${(at(twin).walkable ?? []).toSorted()}` && isAlike(at(place), at(twin));
      }),
    region: ({ box, height, noise, radius, image, allow, forbid = [] }) =>
      Boolean(noise || radius || image) ||
      places
        .filter(
          (place) =>
            !box || place.every((value, axis) => value >= box.at[axis] && value < box.at[axis] + box.size[axis]),
        )
        .filter(([, y]) => !height || (y >= height[0] && y <= height[1]))
        .every((place) => (!allow || is(place, allow)) && !is(place, forbid)),
    cluster: () => true,
    shape: () => true,
    grow: () => true,
    share: () => true,
    wrap: () => true,
  };
  const outward = (place) => facesOf(grid).filter((face) => !through(place, face));
  const unpinned = () => piecesOf(walkable, walks).filter((piece) => !pins.some((pin) => piece.has(`${pin.at}`)));
  return [
    ...brokenPlaces(table.rules, size, tiles, wrap).map((place) => `rules at ${place}`),
    ...constraints.filter((spec) => !holds[spec.type](spec)).map(({ type }) => type),
    ...pins
      .filter((pin) => !is(pin.at, [pin.module]) || !at(pin.at).turns.includes(pin.turn ?? at(pin.at).turns[0]))
      .map((pin) => `pin at ${pin.at}`),
    ...Object.entries(border)
      .filter(([face, label]) =>
        places.some((place) => outward(place).includes(face) && at(place).sockets[face] !== label),
      )
      .map(([face]) => `${face} border`),
    ...(closedEdges &&
    walkable.some((place) =>
      outward(place).some((face) => !/top|bottom/.test(face) && at(place).walkable.includes(face)),
    )
      ? ['closedEdges']
      : []),
    ...(pruneSmallerRegions && unpinned().length > 1 ? ['pruneSmallerRegions'] : []),
  ];
}

/** A module's mirror image is that module, unless it is handed: by a socket, or by corners that another has the other way round. */
const isAlike = (a, b) =>
  a.module === b.module ||
  Object.values(a.sockets ?? {}).some((label) => /^\d+f?$/.test(label)) ||
  (a.corners !== undefined && `${a.corners.toSorted()}` === `${b.corners?.toSorted()}`);

const swap = (a, b) => (face) => (face.includes(a) ? face.replace(a, b) : face.replace(b, a));
const [eastWest, northSouth] = [swap('east', 'west'), swap('north', 'south')];

/** By grid and axis: a place's mirror image, and what each face becomes there. */
const MIRRORS = {
  box: {
    x: ([sizeX], [x, y, z]) => ({ twin: [sizeX - 1 - x, y, z], faceOf: eastWest }),
    z: ([, , sizeZ], [x, y, z]) => ({ twin: [x, y, sizeZ - 1 - z], faceOf: northSouth }),
  },
  hex: {
    x: ([sizeX], [x, y, z]) => ({ twin: [sizeX - 1 - x - (z % 2), y, z], faceOf: eastWest }),
    z: ([, , sizeZ], [x, y, z]) => ({ twin: [x, y, 2 * Math.floor((sizeZ - 1) / 2) - z], faceOf: northSouth }),
  },
  triangle: {
    x: ([sizeX], [x, y, z]) => ({ twin: [2 * Math.ceil(sizeX / 2) - 2 - x, y, z], faceOf: eastWest }),
    z: ([, , sizeZ], [x, y, z]) => ({ twin: [x, y, 2 * Math.floor(sizeZ / 2) - 1 - z], faceOf: eastWest }),
  },
};

export const brokenIn = (table, world) => brokenDemands(table, world.recipe, tilesOfWorld(table, world), world.marks);
