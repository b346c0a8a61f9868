// Floors and walls: each module is a suite of rooms or a piece of corridor, and the solver joins their doors.
import { Random, type Spot, type Transform, type Vec2 } from '#model';
import type { Kit } from '../../schema/kit.ts';
import { preferring, range } from '../pack/lists.ts';
import { allRound, type Blueprint } from './blueprint.ts';
import { CORRIDOR, FloorPlan, STEPS } from './floor-plan.ts';
import type { Floor } from './floors.ts';
import { type Furnishing, furnisher } from './furnishing.ts';
import { moved, raised, standing } from './placing.ts';
import { pillarFor, type Walls, wallChoices } from './walls.ts';
import { openSides } from './ways.ts';

/** A module's rooms reach so many tiles each way from its middle one. */
const REACH = 2;
const SIZE = 4;
/** The exits of each kind of module, by side; how many plans are drawn with rooms; and the weights with and without. */
const JUNCTIONS = [
  { name: 'dead end', exits: [0], plans: 5, rooms: 1, corridor: 0 },
  { name: 'passage', exits: [0, 2], plans: 3, rooms: 0.8, corridor: 0.15 },
  { name: 'corner', exits: [0, 1], plans: 5, rooms: 1.2, corridor: 0.15 },
  { name: 'fork', exits: [0, 1, 2], plans: 4, rooms: 0.8, corridor: 0.2 },
  { name: 'crossing', exits: [0, 1, 2, 3], plans: 2, rooms: 0.2, corridor: 0.05 },
];

/** The dressing that a dungeon is built of. */
interface Fabric {
  walls: Walls;
  floors: Floor[];
  plain: string[];
  varied: string[];
  doors: string[];
  pillars: string[];
  furnish: (random: Random) => Furnishing;
}

function fabricOf(blueprint: Blueprint, walls: Walls, floors: Floor[]): Fabric {
  const dress = (name: string, models: Walls['plain']): string[] =>
    blueprint.dress(name, { models: wallChoices(walls, models) });
  const pillar = walls.isBlock ? undefined : pillarFor(blueprint.pack, walls);
  return {
    walls,
    floors,
    plain: dress('plain walls', walls.plain.slice(0, 1)),
    varied: dress('walls', [...walls.plain, ...walls.windows]),
    // A door that is modelled shut would stop anyone who walks the world.
    doors: blueprint.dress('doors', { models: preferring(walls.doors, ({ panel }) => panel.isOpen).map(walls.place) }),
    pillars: blueprint.dress('pillars', { models: pillar ? [standing(pillar, blueprint.pack)] : [] }),
    furnish: furnisher(blueprint, walls),
  };
}

/** Every spot of one module: floors, walls, doors, pillars and furniture, round the middle of its floor. */
function spotsOf(plan: FloorPlan, fabric: Fabric, unit: number, random: Random): Spot[] {
  const { walls, floors } = fabric;
  const spots: Spot[] = [];
  const put = (some: Spot[], [x, z]: Vec2, rotation = 0, shared?: number): void => {
    const place: Transform = { offset: [x * unit, 0, z * unit], rotation };
    spots.push(...some.map((spot) => ({ ...moved(spot, place), ...(shared && { shared }) })));
  };
  /** The rotation of something that faces back along a step. */
  const facing = ([east, south]: Vec2): number => (Math.atan2(-east, -south) * 180) / Math.PI;
  const rooms = new Map(
    plan.tiles.map(([x, z]) => [
      plan.areaAt(x, z),
      { floor: floors[random.below(Math.min(4, floors.length))], furnishing: fabric.furnish(random) },
    ]),
  );
  const built = new Set<string>();
  const isFirstAt = (at: Vec2): boolean => built.size < built.add(at.join()).size;

  for (const tile of plan.tiles) {
    const [x, z] = tile;
    const area = plan.areaAt(x, z);
    const { floor, furnishing } = rooms.get(area) as { floor: Floor; furnishing: Furnishing };
    const outward = STEPS.find(([east, south]) => x * east + z * south > plan.reach);
    // Between walls that are panels, the tile past the edge is the neighbour's too, and one of the two lays it.
    const shared = outward && !walls.isBlock ? 2 : undefined;
    put((area === CORRIDOR ? floors[0] : floor).spots, tile, outward ? facing(outward) : 0, shared);
    const bounds = STEPS.filter((step) => step !== outward && plan.areaAt(x + step[0], z + step[1]) !== area);
    const walled = bounds.filter((step) => !plan.hasDoor(tile, step));
    const depth = walls.isBlock ? 1 : 0.5;
    for (const step of bounds) {
      const at: Vec2 = [x + step[0] * depth, z + step[1] * depth];
      const face = moved<Transform>({ offset: [0, 0, walls.thickness / 2] }, {});
      if (!walled.includes(step)) {
        if (area !== CORRIDOR && isFirstAt(at)) put([{ dressing: fabric.doors }], at, facing(step));
        continue;
      }
      const isOuter = plan.areaAt(x + step[0], z + step[1]) === undefined;
      const isVaried = isOuter && area !== CORRIDOR && random.fraction() < 0.4;
      if (isFirstAt(at)) put([{ dressing: isVaried ? fabric.varied : fabric.plain }], at, facing(step), shared);
      if (!isVaried && !outward)
        put(
          furnishing.onWall.map((spot) => moved(spot, face)),
          at,
          facing(step),
        );
      if (area !== CORRIDOR && walled.length === bounds.length && step === walled[0])
        put(
          furnishing.alongWall(random).map((spot) => moved(spot, face)),
          at,
          facing(step),
        );
    }
    if (area !== CORRIDOR && bounds.length === 0 && (x + z) % 2 === 0)
      put(furnishing.inMiddle, tile, 90 * random.below(2));
    for (const [east, south] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ]) {
      const [beside, ahead, across] = [
        [east, 0],
        [0, south],
        [east, south],
      ].map((step) => plan.areaAt(x + step[0], z + step[1]));
      const isCorner = beside !== area && ahead !== area && !outward;
      if (walls.isBlock) {
        if (isCorner && across === undefined && isFirstAt([x + east, z + south]))
          put([{ dressing: fabric.plain }], [x + east, z + south]);
      } else if (
        (isCorner || (beside === area && ahead === area && across !== area)) &&
        isFirstAt([x + east / 2, z + south / 2])
      )
        put([{ dressing: fabric.pillars }], [x + east / 2, z + south / 2]);
    }
  }
  return spots;
}

export function buildRooms(blueprint: Blueprint, walls: Walls, floors: Floor[]): Kit {
  const { grid, unit } = blueprint;
  const fabric = fabricOf(blueprint, walls, floors);
  const level = Math.max(...floors.map(({ depth }) => depth));
  const random = new Random(1);
  for (const { name, exits, plans, rooms, corridor } of JUNCTIONS)
    for (const hasRooms of [...range(plans).map(() => true), ...(corridor > 0 ? [false] : [])]) {
      const plan = new FloorPlan(REACH, walls.isBlock);
      if (hasRooms) plan.addRooms(random);
      for (const exit of exits) plan.addExit(STEPS[exit]);
      const open = STEPS.map((_, side) => exits.includes(side));
      blueprint.add(`${hasRooms ? 'rooms' : 'corridor'}, ${name}`, {
        sides: open.map((isOpen) => (isOpen ? 'door' : 'rock')),
        walkable: openSides(grid, open),
        spots: spotsOf(plan, fabric, unit, random).map((spot) => raised(spot, level)),
        weight: hasRooms ? rooms / plans : corridor,
        tags: [hasRooms ? 'room' : 'corridor'],
      });
    }
  const blank = blueprint.add('nothing', { sides: 'rock', weight: 0.08 });
  blueprint.constraints.push({ type: 'connected' }, { type: 'count', modules: [blank], max: SIZE - 1 });
  const width = (2 * REACH + (walls.isBlock ? 3 : 2)) * unit;
  return blueprint.kit(
    [width, walls.height + level, width],
    { size: [SIZE, 1, SIZE], border: allRound('rock') },
    { blank },
  );
}
