// The kinds of room, and how each is furnished.
import { along, barrel, COLORS, type Color, cylinder, join, type Shape } from '../modelling/index.ts';
import { brazier, candles, torch } from './fire.ts';
import {
  anvil,
  armoury,
  banner,
  bookcase,
  books,
  cauldron,
  crates,
  desk,
  feast,
  furnace,
  rug,
  stores,
  throne,
} from './furniture.ts';
import { column } from './masonry.ts';
import { flagstones, type Paving, parquet, tiles } from './paving.ts';
import { basin, bones, chest, fountain, headstone, hoard, sarcophagus, statue, urns } from './relics.ts';
import { crystals, mushrooms } from './rock.ts';
import { GLOW, PALETTE } from './style.ts';

export interface Theme {
  name: string;
  /** How common it is. */
  weight: number;
  paving: Paving;
  pillar: Color;
  /** With their backs to a wall at z = 0. They leave a way past at the front. */
  walls: Record<string, Shape>;
  /** In a corner whose walls are at x = 0 and z = 0. */
  nooks: Record<string, Shape>;
  /** Low things, up to 1.8 across, to stand by a parapet. */
  clutter: Record<string, Shape>;
  /** They leave a way round. */
  centres: Record<string, Shape>;
}

const pair = (shape: Shape, apart: number, out = 0): Shape => shape.move(apart, 0, out).paired();

/** Turned to look out of a corner. */
const askew = (shape: Shape, out: number): Shape => shape.move(0, 0, out).turn(0.5);

const onWestWall = (shape: Shape, along: number): Shape => shape.turn(1).move(0, 0, along);

const pillars = (color: Color): Shape => column(color).move(1.3, 0, 1.3).around(4);

export const hall: Theme = {
  name: 'hall',
  weight: 1.2,
  paving: flagstones(PALETTE.sand, PALETTE.clay),
  walls: {
    banners: join(pair(banner(PALETTE.red), 1.25), torch()),
    feast: join(feast().move(0, 0, 1.45), pair(torch(), 1.5)),
    throne: join(throne().move(0, 0, 1), pair(banner(PALETTE.red), 1.8), rug(1.3, 1.7, PALETTE.red).move(0, 0, 2.8)),
    pillars: join(pair(column(), 1.25, 1.6), banner(PALETTE.red)),
  },
  pillar: PALETTE.trim,
  nooks: {
    stores: join(stores().move(0.95, 0, 0.95), onWestWall(banner(PALETTE.red), 2.9)),
    table: join(feast().scale(0.85, 1, 1).move(1.9, 0, 1.4), onWestWall(torch(), 3)),
    pillar: join(column().move(1.7, 0, 1.7), onWestWall(banner(PALETTE.red), 2.6)),
  },
  clutter: { stores: stores(), brazier: brazier(), crates: crates() },
  centres: {
    pillars: join(pillars(PALETTE.trim), brazier()),
    fountain: fountain(),
    feast: join(rug(4.2, 3.2, PALETTE.red), feast()),
  },
};

export const crypt: Theme = {
  name: 'crypt',
  weight: 1,
  paving: flagstones(PALETTE.moss, '#5c8a4f'),
  walls: {
    tombs: join(pair(sarcophagus(), 1.2, 1.25), candles().move(0, 0, 0.5)),
    robbed: join(sarcophagus(true).move(-1.2, 0, 1.25), bones(1).move(1.1, 0, 1.2), torch()),
    graves: along(4.4, 3, (index) =>
      headstone()
        .roll(0.04 * (index - 0.7))
        .move(0, -0.03, 0.4),
    ),
    knight: join(statue(PALETTE.trim).move(0, 0, 0.65), pair(candles(), 1.1, 0.6)),
  },
  pillar: PALETTE.moss,
  nooks: {
    tomb: join(onWestWall(sarcophagus().move(0, 0, 1.3), 1.3), candles().move(0.6, 0, 2.7)),
    knight: join(askew(statue(PALETTE.trim), 1.2), bones(5).move(1, 0, 2.7)),
    graves: join(onWestWall(pair(headstone(), 0.7, 0.3), 2), mushrooms(0.6, PALETTE.water).move(2.8, 0, 0.8)),
  },
  clutter: {
    urns: urns(PALETTE.shallows),
    bones: join(bones(2), candles().move(-0.5, 0, -0.5)),
    mushrooms: mushrooms(0.8, PALETTE.water),
  },
  centres: {
    pillars: join(pillars(PALETTE.moss), sarcophagus()),
    tomb: join(
      cylinder(2.2, 0.2, 8, PALETTE.trim, 2.1),
      join(sarcophagus().scale(1.25), candles().move(1.1, 0, 0.9).around(4)).move(0, 0.2, 0),
    ),
    spring: join(basin(1.6, PALETTE.water), crystals(1.7).move(0, 0.3, 0)),
  },
};

export const vault: Theme = {
  name: 'vault',
  weight: 0.8,
  paving: tiles(PALETTE.clay, PALETTE.sand),
  walls: {
    chests: join(chest().move(-1.2, 0, 0.6), chest(true).turn(-0.1).move(1.1, 0, 0.85), torch()),
    hoard: join(hoard(1, 1).move(-0.5, 0, 1.2), hoard(0.55, 2).move(1.2, 0, 0.8), pair(banner(PALETTE.blue), 1.7)),
    knight: join(statue(PALETTE.gold).move(0, 0, 0.65), pair(torch(), 1.4)),
  },
  pillar: PALETTE.blue,
  nooks: {
    hoard: join(hoard(1.2, 6).move(1.35, 0, 1.35), onWestWall(banner(PALETTE.blue), 3.1)),
    chests: join(askew(chest(true), 1.5), onWestWall(chest().move(0, 0, 0.5), 2.8), hoard(0.5, 7).move(2.7, 0, 0.8)),
  },
  clutter: { gold: hoard(0.75, 3), chest: chest(true).turn(0.5), urns: urns(PALETTE.blue) },
  centres: {
    hoard: join(hoard(1.55, 4), chest(true).pitch(0.12).move(0.2, 0.45, 0.45)),
    knight: join(statue(PALETTE.gold), chest().move(0, 0, 1.1).around(4)),
  },
};

const library: Theme = {
  name: 'library',
  weight: 0.8,
  paving: parquet(COLORS.wood),
  walls: {
    shelves: join(bookcase(1).move(-1.05, 0, 0.32), bookcase(2).move(1.05, 0, 0.32)),
    stacks: join(
      bookcase(3).turn(1).move(-1.5, 0, 1.05),
      bookcase(4).turn(-1).move(1.5, 0, 1.05),
      rug(1.7, 2, PALETTE.blue).move(0, 0, 1.4),
      torch(),
    ),
    desk: join(desk().move(-0.8, 0, 0.8), bookcase(5).move(1.3, 0, 0.32)),
  },
  pillar: PALETTE.blue,
  nooks: {
    shelves: join(onWestWall(pair(bookcase(6), 0.94, 0.32), 1.95), rug(2, 2.4, PALETTE.red).move(2.3, 0, 2.1)),
    study: join(onWestWall(bookcase(7).move(0, 0, 0.32), 2.7), desk().move(2, 0, 0.8)),
  },
  clutter: {
    books: join(books(), books().scale(0.8).turn(1).move(0.6, 0, -0.3), candles().move(-0.3, 0, 0.6)),
    cauldron: cauldron(),
  },
  centres: {
    desk: join(rug(3.8, 3.2, PALETTE.blue), desk()),
    crystal: join(
      cylinder(2.1, 0.05, 12, PALETTE.blue),
      cylinder(0.75, 0.6, 6, PALETTE.trim, 0.6),
      crystals(1.5).move(0, 0.6, 0),
      candles().move(1.55, 0, 0).around(3),
    ),
  },
};

export const forge: Theme = {
  name: 'forge',
  weight: 0.8,
  paving: { ...flagstones(PALETTE.soot, PALETTE.clay), bed: GLOW.lava },
  walls: {
    furnace: join(furnace().move(-0.5, 0, 0.75), barrel().scale(1.2).move(1.45, 0, 0.6)),
    armoury: join(armoury(), pair(torch(), 1.7)),
    anvil: join(anvil().move(-0.9, 0, 1.3), basin(0.85, GLOW.lava).move(1, 0, 1.05), banner(PALETTE.red)),
  },
  pillar: PALETTE.clay,
  nooks: {
    furnace: onWestWall(furnace().move(0, 0, 0.72), 1.7),
    armoury: join(onWestWall(armoury(), 2.2), anvil().move(2.1, 0, 1.2)),
  },
  clutter: { anvil: anvil().turn(0.5), crates: crates(), brazier: brazier() },
  centres: { crucible: basin(1.7, GLOW.lava), pillars: join(pillars(PALETTE.clay), anvil()) },
};

export const THEMES = [hall, crypt, vault, library, forge];
