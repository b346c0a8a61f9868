// Passages and halls, cut into rock. Halls are told by their corners, so they come in any shape.

import {
  box,
  CENTRE,
  CORNERS,
  disc,
  edgesOf,
  type Field,
  nowhere,
  region,
  sheetKit,
  sidesWith,
  type TileDesign,
  union,
} from '../drawing/index.ts';
import type { Side } from '../modelling/box.ts';
import type { Crossing } from '../modelling/index.ts';
import { brazier, carpet, crystals, door, type Furnish, pillar, pool, stairs, treasure, wear } from './furnishings.ts';
import { excavate, ROCK } from './masonry.ts';

interface Plan {
  passages?: Side[];
  hall?: Crossing | 'all';
  /** More floor, in the middle of the tile. */
  chamber?: Field;
  furnish?: Furnish;
  takes?: number;
}

/** From each side to the middle, and on past the side, so that no wall closes it there. */
const PASSAGES: Record<Side, Field> = {
  north: box([0.5, 0], 0.5, 1.5, 0.05),
  south: box([0.5, 1], 0.5, 1.5, 0.05),
  west: box([0, 0.5], 1.5, 0.5, 0.05),
  east: box([1, 0.5], 1.5, 0.5, 0.05),
};

function tile(
  name: string,
  tag: string,
  weight: number,
  { passages = [], hall, chamber = nowhere, furnish = wear, takes }: Plan,
): TileDesign {
  const edges = edgesOf('rock', hall && ['hall', hall], { passage: passages });
  const walkable = sidesWith(edges, 'passage', 'hall');
  const hallFloor = hall ? region(hall, 0.05) : nowhere;
  const floor = union(...passages.map((side) => PASSAGES[side]), hallFloor, chamber);
  return {
    ...{ name, edges, weight, takes, tags: [tag] },
    ...(walkable.length > 0 && { walkable }),
    draw(canvas) {
      excavate(canvas, floor, hallFloor);
      for (const corner of CORNERS) if (floor(...corner) < 0) pillar(canvas, corner);
      furnish(canvas, floor);
    },
  };
}

const END: Side[] = ['south'];
const FORK: Side[] = ['west', 'south', 'east'];
const CROSS: Side[] = [...FORK, 'north'];

export default sheetKit('labyrinth', {
  ground: ROCK,
  blank: 'rock',
  tiles: [
    tile('rock', 'rock', 0.05, { takes: 4 }),
    tile('crystals', 'rock', 0.034, { furnish: crystals, takes: 4 }),
    tile('straight', 'straight', 3.6, { passages: ['north', 'south'], takes: 5 }),
    tile('bend', 'bend', 3.6, { passages: ['south', 'east'], takes: 5 }),
    tile('fork', 'junction', 3.6, { passages: FORK, takes: 4 }),
    tile('crossing', 'junction', 0.17, { passages: CROSS, takes: 2 }),
    tile('beacon', 'junction', 0.27, { passages: FORK, furnish: brazier }),
    tile('well', 'junction', 0.12, { passages: CROSS, chamber: disc(CENTRE, 0.36), furnish: pool(0.19) }),
    tile('dead-end', 'end', 0.4, { passages: END, takes: 3 }),
    tile('shrine', 'end', 0.066, { passages: END, furnish: brazier }),
    tile('spring', 'end', 0.068, { passages: END, furnish: pool(0.18) }),
    tile('treasure', 'end', 0.083, { passages: END, furnish: treasure, takes: 2 }),
    tile('stairs', 'end', 0.049, { passages: END, furnish: stairs }),
    tile('hall-corner', 'hall', 1.8, { hall: 'corner', takes: 3 }),
    tile('hall-wall', 'hall', 2.4, { hall: 'side', takes: 3 }),
    {
      ...tile('hall-door', 'hall', 7.1, { hall: 'side', passages: END, furnish: door }),
      exclude: { east: ['hall-door'], west: ['hall-door'] },
    },
    tile('hall-nook', 'hall', 0.035, { hall: 'nook', takes: 2 }),
    tile('hall-floor', 'hall', 12, { hall: 'all', takes: 2 }),
    tile('hall-pool', 'hall', 6, { hall: 'all', furnish: pool(0.34) }),
    tile('hall-carpet', 'hall', 8, { hall: 'all', furnish: carpet }),
    tile('hall-fire', 'hall', 6, { hall: 'all', furnish: brazier }),
  ],
  recipe: { size: [25, 1, 25], order: 'count', closedEdges: true, pruneSmallerRegions: true },
  presets: {
    'more open space': { weights: { '#hall': 3, '#junction': 2 } },
    'passages only': { weights: { '#hall': 0 } },
    'long passages': { weights: { '#straight': 5, '#junction': 2 } },
    'deep rock': { weights: { '#rock': 25, '#junction': 2, '#end': 0.2 } },
  },
});
