// The meshes of the land: rock walls, the turf at their feet, beaches, and the water that laps at them.
import {
  box,
  type Color,
  join,
  loft,
  noise,
  points,
  polygon,
  ring,
  type Shape,
  shade,
  type Vec2,
} from '../modelling/index.ts';
import { capped, closeness, cornersOutside, isCrossing, mass, rowsAlong, STRETCHES, wobble } from './contours.ts';
import { type Form, hasTurf } from './forms.ts';
import { CELL, PALETTE, TIDE, TIER, TURF } from './style.ts';

/** How far rock steps in and out where one storey stands on another. It reads the same both ways, to suit mirrors. */
const RIBS = [0, 0.32, -0.18, 0.28, -0.18, 0.32, 0];

const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

const between = (from: Vec2[], to: Vec2[], part: number): Vec2[] =>
  from.map(([outward, y], row) => [mix(outward, to[row][0], part), mix(y, to[row][1], part)]);

/** From 0 at the ends of a contour to 1 at its middle. */
const hump = (station: number): number => Math.sin((Math.PI * station) / STRETCHES) ** 2;

const swell = (seed: number, station: number): number => hump(station) * noise(seed, [0, 9, 0]);

const facet = (color: Color, seed: number, stretch: number): Color =>
  shade(color, stretch % (STRETCHES - 1) ? 1 + 0.1 * noise(seed, [stretch, 0, 1]) : 1);

// Walls flare where they stand on turf or in the sea, and rise sheer from a wall below.
const FLARED = points(0.55, 0, 0.55, TURF, 0.45, 2.1, 0.18, 2.4, 0.16, 3.8, 0, TIER);
const SHEER = points(0, 0, 0, TURF, 0.16, 2.1, 0.04, 2.4, 0.1, 3.8, 0, TIER);

function wall(form: Form, seed: number): Shape {
  const { land, rock, isCoast } = form;
  const sheerness = (station: number): number => (isCoast ? 0 : closeness(rock, land, station));
  const rows = rowsAlong(rock, (station) =>
    between(FLARED, SHEER, sheerness(station)).map(([outward, y], row) => {
      if (row < 2 || row === FLARED.length - 1) return [outward + RIBS[station], y];
      const crag =
        0.3 * wobble(seed, station) + 0.16 * wobble(seed, station, row) + 0.3 * Math.abs(swell(seed, station));
      return [outward + 0.4 * RIBS[station] + crag, y + 0.65 * wobble(seed + 1, station) * (row < 4 ? 1 : 0.3)];
    }),
  );
  const standsOnTurf = !isCoast && hasTurf(form);
  const paint = (band: number, stretch: number): Color =>
    isCoast && band === 0 ? PALETTE.wetRock : facet(PALETTE.rock, seed + Number(band > 1), stretch);
  return mass(rock, rows.slice(standsOnTurf ? 1 : 0), paint, PALETTE.rock);
}

const LIP = points(0, 0, 0.02, 0.04, 0.36, 0.1, 0.38, 0.4, 0.12, TURF);
const NO_LIP = points(0, 0, 0, 0.04, 0, 0.1, 0, 0.4, 0, TURF);

function brink({ land, rock }: Form, seed: number): Shape {
  const sheerness = (station: number): number => closeness(land, rock, station);
  const rows = rowsAlong(land, (station) =>
    between(LIP, NO_LIP, sheerness(station)).map(([outward, y], row) => {
      const overhang = 0.16 * wobble(seed, station) + 0.4 * Math.abs(swell(seed, station)) - 0.6 * RIBS[station];
      return [outward + RIBS[station] + (row > 1 ? overhang * (1 - sheerness(station)) : 0), y];
    }),
  );
  const colors = [PALETTE.rock, PALETTE.darkGrass, PALETTE.darkGrass, PALETTE.grass];
  const isBare = (stretch: number): boolean => Math.max(sheerness(stretch), sheerness(stretch + 1)) > 0.9;
  return mass(land, rows, (band, stretch) => colors[isBare(stretch) ? 0 : band], PALETTE.rock, PALETTE.grass);
}

const STRAND = points(1.25, 0, 1.25, TIDE, 0.85, 0.24, -1.4, 0.47, -1.65, TURF);
const NO_STRAND = points(0.3, 0, 0.3, TIDE, 0.2, 0.24, -0.3, 0.47, -0.4, TURF);
const SURF = 0.06;

/** How far a beach strays from its contour. */
const drift = (seed: number, station: number): number => 0.55 * swell(seed, station) + 0.12 * wobble(seed, station);

function beach({ land, rock }: Form, seed: number): Shape {
  const rows = rowsAlong(land, (station) =>
    between(STRAND, NO_STRAND, closeness(land, rock, station)).map(([outward, y], row) => [
      outward + (row < 3 ? drift(seed, station) : 0.35 * hump(station) + 0.6 * drift(seed + 7, station)),
      y,
    ]),
  );
  const colors = [PALETTE.wetSand, PALETTE.wetSand, PALETTE.sand, PALETTE.leaf];
  return mass(land, rows, (band) => colors[band], PALETTE.rock, PALETTE.grass);
}

/** Foam, and a pale lagoon that fades into the shallows. */
function surf({ land, rock }: Form, seed: number): Shape {
  const [shore, crest, lagoon, open] = rowsAlong(land, (station) => {
    const underCliff = closeness(land, rock, station);
    const waterline = mix(1.05 + drift(seed, station), 0.55 + RIBS[station], underCliff);
    const foam = waterline + 0.32 + 0.14 * wobble(seed + 3, station);
    return points(waterline - 0.4, TIDE + SURF, foam, TIDE + SURF, foam + 0.03, TIDE, 2.6, TIDE);
  });
  const rim = new Set(open);
  const fading = loft([open, lagoon], PALETTE.lagoon, false);
  return join(
    loft([lagoon, crest, shore], PALETTE.foam, false),
    fading.paint((at, color) => (rim.has(at) ? PALETTE.shallows : color)),
    polygon([...open, ...ring(cornersOutside(land), TIDE).reverse()], PALETTE.shallows),
  );
}

export const lawn = capped(box(CELL, TURF, CELL, PALETTE.rock), TURF, PALETTE.grass);

export const bedrock = box(CELL, TIER, CELL, PALETTE.rock);

/** The bare land of a form. Each seed gives another, and all meet their neighbours alike. */
export function terrain(form: Form, seed = 0): Shape {
  const { land, rock, isCoast } = form;
  const edge = isCoast ? beach : brink;
  return join(
    hasTurf(form) && (isCrossing(land) ? edge(form, seed) : lawn),
    isCrossing(rock) && wall(form, seed),
    isCoast && surf(form, seed),
  );
}
