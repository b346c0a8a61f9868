// What stands taller than one cell, and is seen from afar.
import { EDGE, type Vec3 } from '#model';
import { allCorners, join, type ModuleDesign, repeat, type Shape, standing, standingOn } from '../modelling/index.ts';
import { cottage, LIVERIES } from './buildings.ts';
import { basisOf, FORMS } from './forms.ts';
import { crag, onTurf } from './nature.ts';
import { onWater, shallows } from './sea.ts';
import { afloat, reef, wash } from './shore.ts';
import { HALF } from './style.ts';
import { lawn } from './terrain.ts';
import { chapel, lighthouse, watchtower, windmill } from './towers.ts';

const lighthouseRock = join(
  repeat(4, (quarter) => shallows.move(HALF, 0, HALF).turn(quarter)),
  afloat(
    join(
      join(crag(3.5, 4.4, 1), wash(4.5, 1), lighthouse.move(0, 4.4, 0)).move(-1, 0, -1),
      join(
        crag(2.7, 2, 6),
        wash(3.3, 2),
        cottage(LIVERIES.white, 2.3, 2.6).scale(0.8).turn(0.5).move(0.15, 1.85, 0.15),
      ).move(2.2, 0, 2.2),
      join(crag(1.3, 2.8, 3), wash(1.9, 3)).move(-3.2, 0, 2.4),
      reef(1, 4).move(3.4, 0, -2.6),
      reef(0.5, 5).move(4.7, 0, -1.2),
    ),
  ),
);

const TWO_TALL: Vec3 = [1, 2, 1];
const LIGHTHOUSE: Vec3 = [2, 4, 2];

const onLawn = (name: string, shape: Shape, tags: string[], weight: number): ModuleDesign => ({
  name,
  model: [lawn, onTurf(shape)],
  ...basisOf(FORMS.meadow, ['landmark', ...tags]),
  ...standing(TWO_TALL, 'ground', 'rock'),
  corners: standingOn(TWO_TALL, 'land'),
  // The ways round it are too narrow to count.
  walkable: undefined,
  weight,
});

export const landmarks: ModuleDesign[] = [
  {
    name: 'lighthouse',
    model: lighthouseRock,
    ...onWater(allCorners(true), ['landmark']),
    ...standing(LIGHTHOUSE, 'shallows', EDGE),
    corners: standingOn(LIGHTHOUSE, 'shallows'),
    turns: [0],
    weight: 0.35,
  },
  onLawn('windmill', windmill, [], 0.4),
  onLawn('watchtower', watchtower, [], 0.3),
  onLawn('chapel', chapel, ['village'], 0.025),
];
