// A bridge stands on one pier a cell, whose half arches meet those of its neighbours.
import { EDGE } from '#model';
import {
  allCorners,
  blend,
  extrude,
  hull,
  join,
  type ModuleDesign,
  offset,
  points,
  rectangle,
  ring,
  rounded,
  type Shape,
  sidesOf,
} from '../modelling/index.ts';
import { contactsOf, floorOf, type Plan, shellOf } from './carve.ts';
import { fireBowl } from './fire.ts';
import { type Lake, lava, water } from './lakes.ts';
import { PIER_RISE, pier } from './masonry.ts';
import { CORRIDOR } from './paving.ts';
import { HALF, OUTER, PALETTE, PARAPET_TOP, PLINTH, STOREY, WALL_LINE } from './style.ts';
import { stacked } from './tall.ts';

const PLAN: Plan = { corners: allCorners('air'), ways: ['north', 'south'] };
const DECK = STOREY + PLINTH;

const cutwater = rounded(rectangle(2 * OUTER + 0.7, 1.3), 0.45);

const support = join(
  hull(
    points(0.15, 0.1, 0.15, 1.4, 0, 1.55, 0, DECK - 0.3, -0.2, DECK).map(([outward, y]) =>
      ring(offset(cutwater, outward), y),
    ),
    PALETTE.trim,
  ),
  extrude(
    points(0, 1.5, 0.6, 1.5, 0.85, 2.5, 1.5, 3.15, HALF - 0.02, DECK - 0.12, HALF - 0.02, DECK - 0.02, 0, DECK - 0.02),
    2 * OUTER - 0.1,
    PALETTE.stone,
  )
    .paired()
    .turn(1),
);

const deck = join(shellOf(PLAN), floorOf(PLAN, CORRIDOR)).move(0, STOREY, 0);

const beacons = join(pier(PARAPET_TOP + 0.3), fireBowl().move(0, PARAPET_TOP + 0.3 + PIER_RISE, 0))
  .move(WALL_LINE, STOREY, 0)
  .paired();

/** A span has land at its north end and middles keep apart, so no bridge is longer than five cells. */
function bridgesOver(lake: Lake, weight: number): ModuleDesign[] {
  const [span, middle] = [`${lake.name}-bridge`, `${lake.name}-bridge-middle`];
  const layers: Shape[] = [
    lake.surface,
    support.paint(([, y], color) => blend(lake.tint, color, (y - lake.level) / 2)),
    deck,
  ];
  const alongside = { east: [span, middle], west: [span, middle] };
  const common: Omit<ModuleDesign, 'name'> = {
    ...stacked({ ...sidesOf(allCorners(lake.name)), top: 'air', bottom: EDGE }, contactsOf(PLAN)),
    flags: ['grounded', 'roof', 'inside'],
    walkable: PLAN.ways,
    weight,
    tags: ['bridge'],
  };
  return [
    { name: span, model: layers, ...common, exclude: { ...alongside, north: [span, middle] } },
    {
      name: middle,
      model: [...layers, beacons],
      ...common,
      exclude: { ...alongside, north: [middle], south: [middle] },
    },
  ];
}

export const bridges: ModuleDesign[] = [...bridgesOver(water, 0.3), ...bridgesOver(lava, 0.2)];
