// What stands in a doorway on the north side. Every door is open, since one may walk through.
import { along, box, COLORS, cylinder, extrude, join, points, type Shape } from '../modelling/index.ts';
import { torch } from './fire.ts';
import { archway } from './masonry.ts';
import { FLOOR, WALL_LINE } from './style.ts';

const leaf = join(
  extrude(points(0, 0, 1.05, 0, 1.05, 2.1, 0.5, 1.9, 0, 1.4), 0.1, COLORS.wood),
  ...[0.3, 1.15].map((y) => box(0.95, 0.12, 0.14, COLORS.iron).move(0.5, y, 0)),
);

const portcullis = join(
  along(1.8, 5, () => cylinder(0.02, 0.62, 4, COLORS.iron, 0.08)),
  box(2.1, 0.08, 0.1, COLORS.iron).move(0, 0.2, 0),
);

const inDoorway = (shape: Shape | false): Shape =>
  join(
    archway(),
    join(
      shape,
      torch()
        .move(WALL_LINE - 0.32, 0, 0.4)
        .paired(),
    ).move(0, FLOOR, 0),
  ).move(0, 0, -WALL_LINE);

export const DOORS = {
  oak: inDoorway(leaf.turn(-1.06).move(-1.12, 0, 0.3).paired()),
  portcullis: inDoorway(portcullis.move(0, 1.84, 0)),
};
