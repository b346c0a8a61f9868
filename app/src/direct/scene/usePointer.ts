import { useEffect } from 'react';
import type { Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { CLICK_SLACK, toast } from '../../ui/index.ts';
import { build, paint } from '../edit/actions.ts';
import { columnsBetween, dab, isNearMap, line, nearestCell } from '../edit/cells.ts';
import { worldOnShow } from '../edit/edited.ts';
import { layerFor } from '../edit/layer.ts';
import { useTools } from '../edit/tools.ts';
import { CANVAS, currentLens, groundHit, type Hit, type Lens, type Spot } from './lens.ts';
import { type Target, targetOf } from './target.ts';

/** A drag that starts this few cells outside the map is meant for it, and not for the camera. */
const OUTSIDE_MARGIN = 2;
const RIGHT_BUTTON = 2;
const LONG_PRESS_MS = 450;

const isOnPicture = ({ target }: Event): boolean => target instanceof Element && target.matches(CANVAS);

function spotOf({ clientX, clientY }: PointerEvent): Spot {
  const { left = 0, top = 0 } = document.querySelector(CANVAS)?.getBoundingClientRect() ?? {};
  return [clientX - left, clientY - top];
}

/** What a press goes on to do. */
interface Gesture {
  move?(spot: Spot): void;
  end?(spot: Spot, release: PointerEvent): void;
}

/** Acts if the pointer comes up where it went down. A drag is left to the camera. */
const clicking = ([x, y]: Spot, act: NonNullable<Gesture['end']>): Gesture => ({
  end: (spot, release) => Math.hypot(spot[0] - x, spot[1] - y) <= CLICK_SLACK && act(spot, release),
});

const pick = (spot: Spot): void => useTools.setState({ picked: currentLens()?.pick(spot)?.at });

function targetAt(spot: Spot, removes = false): Target | undefined {
  const [lens, world] = [currentLens(), worldOnShow()];
  const { material, isRemoving } = useTools.getState();
  const hit = lens?.pick(spot);
  const adding = removes || isRemoving ? undefined : material;
  return lens && world && hit && targetOf(useProject.getState().table, lens.grid, world, hit, adding);
}

/** The right button removes a block, and so does a finger that rests. */
const building = (press: PointerEvent): Gesture =>
  clicking(spotOf(press), (spot, { timeStamp }) => {
    const isLongPress = press.pointerType === 'touch' && timeStamp - press.timeStamp > LONG_PRESS_MS;
    const target = targetAt(spot, press.button === RIGHT_BUTTON || isLongPress);
    useTools.setState({ aimed: undefined });
    if (target) build(target.block);
  });

/** Marks what lies under a pointer that is over the picture. */
function hover(spot?: Spot): void {
  const { tool, ...last } = useTools.getState();
  const hovered = spot && tool !== 'build' ? currentLens()?.pick(spot)?.at : undefined;
  const target = spot && tool === 'build' ? targetAt(spot) : undefined;
  const aimed = target && { point: target.point, level: target.block.at[1] };
  if (`${hovered} ${aimed?.point}` !== `${last.hovered} ${last.aimed?.point}`) useTools.setState({ hovered, aimed });
}

/** A drag keeps to the level where it began, or it would leap over every roof in its way. */
function cellOnLevel({ at, point: [, height] }: Hit, spot: Spot): Vec3 | undefined {
  const lens = currentLens();
  if (!lens) return undefined;
  const point = lens.unproject(spot, height);
  // A plan may be curved, and then no level plane follows it.
  const under = lens.grid.isPeriodic ? point && lens.grid.cellAt(point) : lens.pick(spot)?.at;
  return under?.with(1, at[1]) as Vec3 | undefined;
}

const boxing = ({ grid, size }: Lens, start: Hit): Gesture => ({
  move(spot) {
    const [from, to] = [start.at, cellOnLevel(start, spot) ?? start.at].map((at) =>
      grid.placeOnMap(nearestCell(size, at)),
    );
    useTools.setState({ box: columnsBetween(size, from, to) });
  },
});

function brushing({ grid, size }: Lens, start: Hit): Gesture {
  const { paint: module, width, pinsPaint } = useTools.getState();
  const { table } = useProject.getState();
  if (module === undefined) {
    toast('Choose a module or a tag to paint first.');
    return {};
  }
  // A module of several cells cannot begin in each cell of a stroke, so it is set down once, where the drag ends.
  const isLarge = table.prototypes.some((each) => each.module === module && each.part);
  const cells = new Map(dab(grid, size, start.at, width).map((at) => [`${at}`, at]));
  let last: Vec3 | undefined;
  return {
    move(spot) {
      const under = cellOnLevel(start, spot);
      const next = under && isNearMap(size, under, OUTSIDE_MARGIN) ? under : undefined;
      if (next && last)
        for (const at of line(grid, last, next).flatMap((centre) => dab(grid, size, centre, width)))
          cells.set(`${at}`, at);
      last = next;
      useTools.setState({ stroke: isLarge ? [nearestCell(size, last ?? start.at)] : [...cells.values()] });
    },
    async end() {
      const { stroke } = useTools.getState();
      const world = worldOnShow();
      if (!world || stroke.length === 0) return;
      const layer = layerFor(table, grid, world, module, stroke[0]);
      await paint({ module, cells: stroke.map(([x, , z]) => [x, layer, z]), pin: pinsPaint });
      if (useTools.getState().stroke === stroke) useTools.setState({ stroke: [] });
    },
  };
}

/** What a press begins, with the tool that is in hand. */
function gestureOf(event: PointerEvent): Gesture | undefined {
  const { tool } = useTools.getState();
  const spot = spotOf(event);
  if (tool === 'build' && (event.button === 0 || event.button === RIGHT_BUTTON)) return building(event);
  if (tool === 'build' || event.button !== 0) return undefined;
  if (tool === 'pick') return clicking(spot, pick);
  const lens = currentLens();
  const hit = lens && (lens.pick(spot) ?? groundHit(lens, spot, OUTSIDE_MARGIN));
  return hit && { brush: brushing, box: boxing }[tool](lens, hit);
}

/** Gives the pointer to the tools. Other buttons, and drags with Alt, still move the camera. */
export function usePointer(): void {
  useEffect(() => {
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void =>
      addEventListener(type, handle, { capture: true, signal: stop.signal });
    let gesture: Gesture | undefined;

    on('pointerdown', (event) => {
      if (!isOnPicture(event)) return;
      // A second finger makes it a pinch, which is the camera's.
      if (gesture) useTools.setState({ stroke: [] });
      gesture = event.altKey || !event.isPrimary ? undefined : gestureOf(event);
      gesture?.move?.(spotOf(event));
      if (gesture?.move) event.stopPropagation();
    });
    // The 2D map pans on these two.
    for (const type of ['mousedown', 'touchstart'] as const)
      on(type, (event) => gesture?.move && event.stopPropagation());
    on('pointermove', (event) => {
      gesture?.move?.(spotOf(event));
      hover(isOnPicture(event) && event.buttons === 0 ? spotOf(event) : undefined);
    });
    on('contextmenu', (event) => isOnPicture(event) && event.preventDefault());
    on('pointerup', (event) => {
      gesture?.end?.(spotOf(event), event);
      gesture = undefined;
    });
    on('pointercancel', () => {
      gesture = undefined;
      useTools.setState({ stroke: [] });
    });
    return () => {
      stop.abort();
      useTools.setState({ hovered: undefined, aimed: undefined, stroke: [] });
    };
  }, []);
}
