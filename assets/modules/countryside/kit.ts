// Walled towns, roads, fields and cloisters, in the manner of a tile-laying board game.

import {
  bender,
  CENTRE,
  disc,
  edgesOf,
  grow,
  lane,
  melt,
  nowhere,
  outside,
  region,
  sheetKit,
  sidesWith,
  type TileDesign,
  union,
} from '../drawing/index.ts';
import type { Side } from '../modelling/box.ts';
import { allSides, type Crossing } from '../modelling/index.ts';
import * as landmarks from './landmarks.ts';
import { fields, GRASS, meadow, road, town, water, wood } from './lands.ts';

const LANDS = { town, wood, fields, lake: water };

interface Plan {
  land?: [keyof typeof LANDS, Crossing | 'all'];
  roads?: Side[];
  /** Sides where a road runs on within the land. */
  lanes?: Side[];
  river?: Side[];
  landmark?: landmarks.Landmark;
  takes?: number;
}

function tile(
  name: string,
  weight: number,
  { land, roads = [], lanes = [], river = [], landmark, takes }: Plan,
): TileDesign {
  const edges = edgesOf('meadow', land, { road: roads, river, [`${land?.[0]} road`]: lanes });
  const ways = [...roads, ...lanes];
  const walkable = [...ways, ...sidesWith(edges, 'town')];
  const tags = [land?.[0], ways.length > 0 && 'road', river.length > 0 && 'river'].filter(
    (tag) => typeof tag === 'string',
  );
  return {
    ...{ name, edges, weight, takes, tags: tags.length > 0 ? tags : ['meadow'] },
    ...(walkable.length > 0 && { walkable }),
    ...(landmark && { exclude: allSides([name]) }),
    draw(canvas) {
      const [kind, crossing] = land ?? [];
      const bend = bender(canvas.random, landmark || kind === 'fields' ? 0 : kind === 'town' ? 0.04 : 0.085);
      const area = crossing ? bend(region(crossing, kind === 'fields' ? 0.1 : 0.5)) : nowhere;
      const way = bend(lane(ways));
      const source = kind === 'lake' ? area : river.length === 1 ? bend(disc(CENTRE, 0.26)) : nowhere;
      const wet = melt(grow(bend(lane(river)), 0.115), source, 0.2);
      const taken = landmark?.ground ?? nowhere;
      meadow(canvas, outside(union(grow(area, 0.06), grow(way, 0.06), grow(wet, 0.03), taken)), taken);
      water(canvas, wet, taken);
      if (kind === 'wood' || kind === 'fields') LANDS[kind](canvas, area, union(taken, grow(way, 0.06)));
      road(canvas, way);
      if (kind === 'town') town(canvas, area, taken);
      landmark?.draw(canvas);
    },
  };
}

/** The four tiles that let a land take any shape. */
const shapes = (kind: keyof typeof LANDS, [corner, side, nook, all]: number[]): TileDesign[] =>
  Object.entries({ corner, side, nook, all }).map(([crossing, weight]) =>
    tile(crossing === 'all' ? kind : `${kind}-${crossing}`, weight, {
      land: [kind, crossing as Crossing],
      takes: crossing === 'all' ? 5 : 3,
    }),
  );

const END: Side[] = ['south'];
const STRAIGHT: Side[] = ['north', 'south'];
const BEND: Side[] = ['south', 'east'];
const FORK: Side[] = ['west', 'south', 'east'];

export default sheetKit('countryside', {
  ground: GRASS,
  blank: 'meadow',
  tiles: [
    tile('meadow', 6.1, { takes: 6 }),
    tile('cloister', 0.3, { landmark: landmarks.cloister }),
    tile('orchard', 0.45, { landmark: landmarks.orchard }),
    tile('pasture', 0.63, { landmark: landmarks.pasture, takes: 2 }),
    tile('road', 5.5, { roads: STRAIGHT, takes: 5 }),
    tile('road-bend', 5.7, { roads: BEND, takes: 4 }),
    tile('road-fork', 1, { roads: FORK, takes: 2 }),
    tile('hamlet', 1.2, { roads: FORK, landmark: landmarks.hamlet, takes: 2 }),
    tile('crossroads', 0.22, { roads: [...FORK, 'north'], landmark: landmarks.hamlet }),
    tile('road-cloister', 0.43, { roads: END, landmark: landmarks.cloister }),
    tile('farm', 0.43, { roads: END, landmark: landmarks.farm }),
    tile('windmill', 0.28, { roads: END, landmark: landmarks.windmill }),
    tile('river', 1.4, { river: STRAIGHT, takes: 4 }),
    tile('river-bend', 2.3, { river: BEND, takes: 3 }),
    tile('spring', 0.097, { river: END }),
    tile('watermill', 0.19, { river: STRAIGHT, landmark: landmarks.watermill }),
    tile('bridge', 2.3, { river: STRAIGHT, roads: ['west', 'east'], landmark: landmarks.bridge }),
    ...shapes('town', [8.8, 6.9, 4.5, 5.3]),
    tile('town-gate', 13, { land: ['town', 'side'], roads: END, landmark: landmarks.gate, takes: 2 }),
    tile('cathedral', 2.2, { land: ['town', 'all'], landmark: landmarks.cathedral }),
    tile('market', 2.3, { land: ['town', 'all'], landmark: landmarks.market }),
    ...shapes('fields', [12, 12, 2.5, 3.5]),
    tile('fields-entry', 0.6, { land: ['fields', 'side'], roads: END, lanes: ['north'], takes: 2 }),
    tile('fields-road', 0.2, { land: ['fields', 'all'], lanes: STRAIGHT, takes: 2 }),
    tile('fields-bend', 0.2, { land: ['fields', 'all'], lanes: BEND }),
    ...shapes('wood', [11, 7.2, 6.1, 5.4]),
    tile('wood-entry', 0.1e-5, { land: ['wood', 'side'], roads: END, lanes: ['north'], takes: 2 }),
    tile('wood-road', 0.1e-5, { land: ['wood', 'all'], lanes: STRAIGHT, takes: 2 }),
    ...shapes('lake', [3.7, 2.1, 2.7, 2.6]),
    tile('river-mouth', 1.5, { land: ['lake', 'side'], river: END }),
    tile('jetty', 0.2, { land: ['lake', 'side'], roads: END, landmark: landmarks.jetty }),
    tile('sail', 0.98, { land: ['lake', 'all'], landmark: landmarks.sail }),
  ],
  recipe: { size: [25, 1, 25], order: 'scanline' },
  presets: {
    'more open space': { weights: { '#meadow': 5 } },
    'great towns': { weights: { '#town': 2.2 } },
    farmland: { weights: { '#fields': 2.5, '#town': 0.5, '#lake': 0.3 } },
    'woods and lakes': { weights: { '#wood': 2, '#lake': 2.5, '#town': 0.2, '#fields': 0.3 } },
    island: {
      beyond: 'lake',
      order: 'count',
      start: 'middle',
      weights: { '#river': 0.3, lake: 0.3, '#town': 1.5, '#wood': 0.6 },
    },
  },
});
