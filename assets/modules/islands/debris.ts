// Props that belong to the edges of the land, by the name of the form that they suit.
import { bush, join, type ModuleDesign, repeat, type Shape } from '../modelling/index.ts';
import { boulder, crag, onTurf } from './nature.ts';
import { afloat, beached, driftwood, reef, skerry } from './shore.ts';
import { PALETTE } from './style.ts';

type PropsByForm = Record<string, ModuleDesign['props']>;

/** Scrub that trails down a wall of rock at z = 0. */
const creeper = (seed: number): Shape =>
  repeat(4, (clump) =>
    bush(seed + clump, clump % 2 ? PALETTE.leaf : PALETTE.darkGrass)
      .scale(1.5 - 0.22 * clump, 1.25 - 0.12 * clump, 1.25)
      .move(0.35 * Math.sin(seed + 2.2 * clump), 3.4 - 0.62 * clump, 0.35),
  );

const onSide: ModuleDesign['props'] = { creeper: [creeper(1).move(1.3, 0, 0), 0.3] };
const onCorner: ModuleDesign['props'] = { creeper: [creeper(2).turn(0.5).move(-1.05, 0, -1.05), 0.25] };

/** What grows on the rock, whatever stands below. */
export const CLINGING: PropsByForm = {
  'foot-side': onSide,
  'cliff-side': onSide,
  'sea-cliff-side': onSide,
  'foot-corner': onCorner,
  'cliff-corner': onCorner,
  'sea-cliff-corner': onCorner,
};

const buttress = onTurf(join(crag(1.05, 2.7, 1), crag(0.7, 1.4, 2).move(1.2, 0, 0.3)));
const scree = onTurf(join(boulder(0.7, 6), boulder(0.4, 7).move(0.8, 0, 0.35), boulder(0.3, 8).move(-0.7, 0, 0.4)));

/** Rubble and flotsam, for land without trees. */
export const DEBRIS: PropsByForm = {
  'foot-side': { buttress: [buttress.move(-1.6, 0, 0.5), 0.35], scree: [scree.move(1.7, 0, 0.9), 0.3] },
  'foot-corner': { buttress: [buttress.turn(0.5).move(-1.1, 0, -0.3), 0.3] },
  'foot-nook': { scree: [scree.turn(0.5).move(1.6, 0, 1.6), 0.3] },
  'sea-cliff-side': {
    stack: [skerry(1, 1.9).move(-1.3, 0, 1.2), 0.25],
    rocks: [afloat(join(reef(0.75, 6), reef(0.4, 7).move(-0.9, 0, 0.7)), 1.8, 1.3), 0.3],
  },
  'sea-cliff-corner': {
    stack: [skerry(5, 3.4).turn(2.6).move(1.3, 0, 0.2), 0.22],
    rocks: [afloat(join(reef(0.85, 8), reef(0.4, 9).move(1.2, 0, 0.7)), -1.7, 1), 0.3],
  },
  'beach-side': { boat: [beached.move(1.2, 0, 0.9), 0.1], driftwood: [driftwood.move(-1.5, 0, 0), 0.2] },
  'beach-corner': { rocks: [afloat(join(boulder(0.9, 2), boulder(0.5, 3).move(1.1, 0, -0.5))), 0.2] },
};
