// Roads, the villages along them, and the places that they lead to.
import type { Side } from '#model';
import { chapel, windmill } from '../islands/towers.ts';
import { join, type ModuleDesign, type Shape } from '../modelling/index.ts';
import { MEADOW } from './land.ts';
import { CLIFFS, COASTS, descentsOf, level, moduleOn } from './plots.ts';
import { HEX, HILL, type Level, LOWLAND, UPLAND } from './style.ts';
import { barn, castle, haystack, jetty, SIXTH, well } from './works.ts';

const ROUTES: Record<string, [sides: Side[], weight: number]> = {
  straight: [['east', 'west'], 0.06],
  bend: [['east', 'northwest'], 0.06],
  fork: [['east', 'northwest', 'southwest'], 0.03],
};

const SQUARE = 2;

const roadsOn = (on: Level): ModuleDesign[] =>
  Object.entries(ROUTES).flatMap(([route, [road, weight]]) => {
    const isFork = road.length > 2;
    return [
      moduleOn(`${on.name}-road-${route}`, { ...level(on), road }, { cover: MEADOW, tags: ['road'], weight }),
      moduleOn(
        `${on.name}-village-${route}`,
        { ...level(on), road, ...(isFork && { square: SQUARE }) },
        {
          building: isFork ? well.move(0, on.height, 0) : undefined,
          cover: { houses: 0.85 },
          tags: ['road', 'village'],
          weight: weight / 4,
        },
      ),
    ];
  });

const farm = join(
  barn.turn(1).move(-3.6, 0, 0),
  haystack.move(0.4, 0, -3.8),
  haystack.scale(0.8).move(2, 0, -3.2),
  haystack.move(0, 0, 4),
);

/** Each is where a road from the east ends. */
const DESTINATIONS: [name: string, on: Level, building: Shape][] = [
  ['farm', LOWLAND, farm],
  ['chapel', LOWLAND, chapel.scale(1.15).turn(1).move(-2.6, 0, 0)],
  ['windmill', HILL, windmill.scale(1.25).turn(1).move(-1.8, 0, 0)],
  ['castle', HILL, castle],
];

const destinations = DESTINATIONS.map(([name, on, building]) =>
  moduleOn(
    name,
    { ...level(on), road: ['east'] },
    { building: building.move(0, on.height, 0), tags: ['road', 'landmark'], weight: 0.006 },
  ),
);

const ramps = CLIFFS.filter(({ upper }) => upper !== UPLAND).flatMap((cliff) =>
  descentsOf(cliff).map((road) =>
    moduleOn(
      `${cliff.name}-ramp-${road[0]}`,
      { ...cliff, road },
      { cover: MEADOW, tags: ['road', 'cliff'], weight: 0.1 },
    ),
  ),
);

const harbours = COASTS.flatMap((coast) =>
  descentsOf(coast).map((road) =>
    moduleOn(
      `${coast.name}-harbour-${road[0]}`,
      { ...coast, road },
      {
        building: jetty.move(coast.raised - 3.6, 0, 0).turn(SIXTH * HEX.turnBetween('east', road[1])),
        cover: { houses: 1 },
        ends: [road[1]],
        tags: ['road', 'coast', 'harbour'],
        weight: 0.02,
      },
    ),
  ),
);

export const roads: ModuleDesign[] = [...[LOWLAND, HILL].flatMap(roadsOn), ...destinations, ...ramps, ...harbours];
