// Ramparts with towers at their corners and a gate, round a bailey with a keep.
import type { Kit, Placed } from '../../schema/kit.ts';
import { best, mean } from '../pack/lists.ts';
import { isThere } from '../pack/tile.ts';
import { says } from '../pack/words.ts';
import { allRound, type Blueprint } from './blueprint.ts';
import type { Ground } from './grounds.ts';
import { addCover, gatherCover, type Land, landOf, onLand } from './land.ts';
import { moved, standing } from './placing.ts';
import { rimSides } from './rims.ts';
import { looseModels, strew } from './scenery.ts';
import { addLarge } from './settlement.ts';
import { stackTowers } from './towers.ts';
import type { WallModel, Walls } from './walls.ts';

const SIZE = 18;
const RAMPART = { outer: 'ground', inner: 'bailey', rim: 'rampart' };

/** A piece of rampart that runs east to west. A block has its battlements along its flanks, and one passes through a gate. */
function running(blueprint: Blueprint, walls: Walls, model: WallModel): Placed {
  if (!walls.isBlock || model.panel.isOpen) return walls.place(model);
  const [north, east, south, west] = (model.tile?.sides ?? []).map((side) =>
    mean(side.filter(isThere).map(({ height }) => height)),
  );
  return standing(model, blueprint.pack, north + south >= east + west ? 0 : 90);
}

export function buildCastle(blueprint: Blueprint, walls: Walls, ground?: Ground): Kit {
  const { pack, unit, constraints } = blueprint;
  const land: Land = { ...landOf(blueprint, ground), common: { corners: ['ground'] } };
  const bailey: Land = { ...land, word: 'bailey', common: { corners: ['bailey'] } };
  if (!ground) blueprint.lacks.push('There is no tile of plain ground for the castle to stand on.');
  const towers = stackTowers(pack, [1, 1, 2, 3]).filter(({ height }) => height > walls.height);
  // A corner tower should be as wide as the rampart's cell, and stand clear above it.
  const fittest = best(
    towers,
    ({ width, height }) => Math.min(height / walls.height, 1.5) / 4 - Math.abs(width - unit),
  );
  const corners = towers.filter(({ name }) => name === fittest?.name).slice(0, 2);
  const addRim = (name: string, inner: boolean[], pieces: Placed[], weight: number, tag: string): string =>
    blueprint.add(
      name,
      onLand(land, {
        sides: rimSides(inner, RAMPART),
        corners: inner.map((isInner) => (isInner ? 'bailey' : 'ground')),
        pieces,
        weight,
        tags: [tag],
      }),
    );
  const north = [true, true, false, false];
  for (const [at, model] of walls.plain.slice(0, 3).entries())
    addRim(model.name, north, [running(blueprint, walls, model)], at === 0 ? 1 : 0.1, 'rampart');
  for (const model of walls.doors) addRim(model.name, north, [running(blueprint, walls, model)], 0.05, 'gate');
  if (walls.doors.length > 0) constraints.push({ type: 'count', modules: ['#gate'], min: 1, max: 2 });
  // Thin walls reach from a corner tower's middle to the sides of its cell.
  const stubs = (rotations: number[]): Placed[] =>
    walls.isBlock ? [] : rotations.map((rotation) => moved(walls.place(walls.plain[0]), { rotation }));
  for (const { name, pieces, width } of corners)
    for (const inner of [
      [true, false, false, false],
      [true, true, false, true],
    ])
      addRim(name, inner, [...pieces, ...(width < 0.8 * unit ? stubs([0, 90]) : [])], 0.2, 'tower');
  addCover(blueprint, land, ground);
  blueprint.add('bailey', onLand(bailey, {}));
  for (const { name, pieces } of towers)
    blueprint.add(`keep of ${name}`, onLand(bailey, { pieces, weight: 0.12 / towers.length, tags: ['keep'] }));
  for (const { spots, share } of strew(
    blueprint,
    'stores',
    looseModels(blueprint, 'prop', 'vehicle', 'figure', 'building', 'tree').filter((model) => !says(model, 'tower')),
    0.6,
  ))
    blueprint.add('stores', onLand(bailey, { spots, weight: 0.2 * share }));
  addLarge(blueprint, land, []);
  gatherCover(blueprint);
  constraints.push(
    { type: 'shape', material: 'ground' },
    { type: 'shape', material: 'bailey', box: { at: [4, 0, 5], size: [11, 2, 8] } },
    { type: 'shape', material: 'bailey', box: { at: [7, 0, 3], size: [6, 2, 13] } },
    { type: 'count', modules: ['#keep'], min: 3 },
  );
  return blueprint.kit([unit, Math.max(...towers.map(({ height }) => height)), unit], {
    size: [SIZE, 1, SIZE],
    border: allRound('ground'),
  });
}
