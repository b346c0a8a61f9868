// Striped ribbons that wind and weave. The wide bends are modules of several cells.
import type { Extent } from '#image';
import { type Canvas, CENTRE, disc, type Field, grow, sheetKit, type TileDesign } from '../drawing/index.ts';
import type { Side } from '../modelling/box.ts';
import { allSides, range } from '../modelling/index.ts';
import { across, arc, type Curve, down, swerve, tip } from './curves.ts';

/** From the rim of a ribbon to its middle. */
const STRIPES = {
  warm: ['#d9443f', '#f2803a', '#fbb94a', '#fff0c9'],
  cool: ['#1c5d8c', '#1f98a8', '#6fd0bd', '#e6f8e3'],
};
type Hue = keyof typeof STRIPES;

const HUES = Object.keys(STRIPES) as Hue[];
const HALF_WIDTH = 0.39;

function ribbon(canvas: Canvas, distance: Field, hue: Hue, halfWidth = HALF_WIDTH): void {
  canvas.fill(grow(distance, halfWidth + 0.02), '#0a0c1cb3', 0.17);
  for (const [index, paint] of STRIPES[hue].entries())
    canvas.fill(grow(distance, halfWidth * (1 - index / 3.5)), paint);
}

/** A module for each way to colour some curves. The later ones pass over the earlier. */
function weaves(name: string, tag: string, weight: number, curves: Curve[], cells?: Extent): TileDesign[] {
  return range(2 ** curves.length).map((bits) => {
    const hues = curves.map((_, index) => HUES[(bits >> index) & 1]);
    const hueAt = (side: Side, cell: number): string =>
      hues[curves.findIndex(({ ends }) => ends.some((end) => end[0] === side && end[1] === cell))] ?? 'night';
    const edge = (side: Side, count = 1): TileDesign['edges'][Side] =>
      count > 1 ? { cells: range(count).map((cell) => hueAt(side, cell)) } : hueAt(side, 0);
    return {
      name: [name, ...hues].join('-'),
      cells,
      edges: {
        north: edge('north', cells?.[0]),
        east: edge('east', cells?.[1]),
        south: edge('south', cells?.[0]),
        west: edge('west', cells?.[1]),
      },
      weight: weight / 2 ** curves.length,
      walkable: [...new Set(curves.flatMap(({ ends }) => ends.map(([side]) => side)))],
      tags: [tag, ...new Set(hues)],
      draw(canvas) {
        for (const [index, { distance }] of curves.entries()) ribbon(canvas, distance, hues[index]);
      },
    };
  });
}

const bead = (hue: Hue): TileDesign => ({
  name: `bead-${hue}`,
  edges: allSides('night'),
  weight: 0.06,
  tags: ['open', hue],
  takes: 2,
  draw: (canvas) => ribbon(canvas, disc(CENTRE, 0), hue, canvas.between(0.2, HALF_WIDTH)),
});

const [SMALL, WIDE] = [arc([0, 0], 0.5), arc([0, 0], 1.5)];

export default sheetKit('wavy', {
  ground: '#171a33',
  blank: 'night',
  tiles: [
    { name: 'night', edges: allSides('night'), weight: 0.1, tags: ['open'], draw() {} },
    ...HUES.map(bead),
    ...weaves('tip', 'tip', 0.004, [tip]),
    ...weaves('straight', 'straight', 0.12, [across]),
    ...weaves('bend', 'tight', 2.5, [SMALL]),
    ...weaves('crossing', 'weave', 0.1, [down, across]),
    ...weaves('sweep', 'wide', 16, [WIDE], [2, 2]),
    ...weaves('rainbow', 'wide', 70, [SMALL, WIDE], [2, 2]),
    ...weaves('arch', 'weave', 14, [WIDE, arc([2, 0], 1.5)], [2, 2]),
    ...weaves('wave', 'wide', 14, [swerve(0, 1)], [3, 2]),
    ...weaves('ripple', 'wide', 60, [swerve(0, 1), swerve(1, 2)], [3, 3]),
    ...weaves('twist', 'weave', 10, [swerve(0, 1), swerve(1, 0)], [3, 2]),
  ],
  recipe: { size: [25, 1, 25] },
  presets: {
    'more open space': { weights: { '#open': 60 } },
    'tight knots': { weights: { '#wide': 0.02, '#tight': 3, '#weave': 2 } },
    'warm only': { weights: { '#cool': 0 } },
    framed: { beyond: 'night' },
  },
});
