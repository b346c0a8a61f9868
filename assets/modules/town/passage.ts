import { extrude, join, points } from '../modelling/index.ts';
import { roundel } from './joinery.ts';
import { FRONT } from './plans.ts';
import { HALF, PALETTE } from './style.ts';

const REACH = HALF - FRONT;

const vault = points(0, 0.05, 0.15, 0.05, 0.3, 0.5, 0.75, 0.85, REACH, 0.98, REACH, 2.3, 0, 2.3);
const roof = extrude(points(-1.2, 2.2, 1.2, 2.2, 0, 2.95), REACH, PALETTE.brick).move(0, 0, REACH / 2);
const windows = roundel(0.32).move(0, 1.6, 0.95).around(2).move(0.8, 0, 0);

/** Half of a covered arch over the lane, from the front of a house towards the one opposite. */
export const passage = join(join(extrude(vault, 1.9, PALETTE.coping), windows).turn(-1), roof).move(0, 0, FRONT);
