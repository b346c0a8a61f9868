import type { ReactNode } from 'react';
import { useShownWorld } from '../world/run/store.ts';
import { useSettings } from '../world/settings/store.ts';

const LEGENDS = {
  distance: 'Yellow is near the start, and blue is far. Black cannot be reached.',
  rooms: 'Each room has a colour, and corridors are white.',
  route: 'The way runs from yellow to blue.',
};

const PINS = 'The white ball is the start, and the red ball the goal. A diamond is the key to the cube of its colour.';

/** Says what the colours and pins of the overlay mean. */
export function OverlayLegend(): ReactNode {
  const overlay = useSettings((settings) => settings.overlay);
  const world = useShownWorld();
  if (overlay === 'none' || !world) return null;
  const lacksRoute = overlay === 'route' && !world.marks;
  return (
    <p className="overlay-legend">
      {lacksRoute ? 'Add a quest to the recipe to see its route.' : LEGENDS[overlay]} {world.marks && PINS}
    </p>
  );
}
