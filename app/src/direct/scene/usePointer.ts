import { useEffect } from 'react';
import { isWithin, type Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { CLICK_SLACK, toast } from '../../ui/index.ts';
import { paint } from '../edit/actions.ts';
import { columnsBetween, dab, line, nearestCell } from '../edit/cells.ts';
import { useTools } from '../edit/tools.ts';
import { CANVAS, currentLens, type Hit, type Spot } from './lens.ts';

const isOnPicture = ({ target }: Event): boolean => target instanceof Element && target.matches(CANVAS);

function spotOf({ clientX, clientY }: PointerEvent): Spot {
  const { left = 0, top = 0 } = document.querySelector(CANVAS)?.getBoundingClientRect() ?? {};
  return [clientX - left, clientY - top];
}

/** What a press goes on to do. */
interface Gesture {
  move?(spot: Spot): void;
  end?(spot: Spot): void;
}

const picking = ([x, y]: Spot): Gesture => ({
  end(spot) {
    if (Math.hypot(spot[0] - x, spot[1] - y) <= CLICK_SLACK)
      useTools.setState({ picked: currentLens()?.pick(spot)?.at });
  },
});

/** A drag keeps to the level where it began, or it would leap over every roof in its way. */
function cellOnLevel({ at, height }: Hit, spot: Spot): Vec3 | undefined {
  const point = currentLens()?.unproject(spot, height);
  return point && [Math.floor(point[0]), at[1], Math.floor(point[2])];
}

const boxing = (size: Vec3, start: Hit): Gesture => ({
  move(spot) {
    const corner = nearestCell(size, cellOnLevel(start, spot) ?? start.at);
    useTools.setState({ box: columnsBetween(size, start.at, corner) });
  },
});

function brushing(size: Vec3, start: Hit): Gesture {
  const { paint: module, width, pinsPaint } = useTools.getState();
  if (module === undefined) {
    toast('Choose a module or a tag to paint first.');
    return {};
  }
  // A module of several cells cannot begin in each cell of a stroke, so it is set down once, where the drag ends.
  const isLarge = useProject.getState().table.prototypes.some((each) => each.module === module && each.part);
  const cells = new Map(dab(size, start.at, width).map((at) => [`${at}`, at]));
  let last: Vec3 | undefined;
  return {
    move(spot) {
      const next = cellOnLevel(start, spot);
      const isInside = next && isWithin(size, next);
      if (isInside && last)
        for (const at of line(last, next).flatMap((centre) => dab(size, centre, width))) cells.set(`${at}`, at);
      last = isInside ? next : undefined;
      useTools.setState({ stroke: isLarge ? [last ?? start.at] : [...cells.values()] });
    },
    async end() {
      const { stroke } = useTools.getState();
      await paint({ module, cells: stroke, pin: pinsPaint });
      if (useTools.getState().stroke === stroke) useTools.setState({ stroke: [] });
    },
  };
}

/** Gives the pointer to the tools, on a grid of this size. Other buttons, and drags with Alt, still move the camera. */
export function usePointer(size: Vec3): void {
  useEffect(() => {
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void =>
      addEventListener(type, handle, { capture: true, signal: stop.signal });
    let gesture: Gesture | undefined;

    on('pointerdown', (event) => {
      if (!isOnPicture(event) || event.button !== 0 || event.altKey || !event.isPrimary) return;
      const { tool } = useTools.getState();
      const spot = spotOf(event);
      const hit = tool !== 'pick' && currentLens()?.pick(spot);
      gesture = tool === 'pick' ? picking(spot) : hit ? { brush: brushing, box: boxing }[tool](size, hit) : undefined;
      gesture?.move?.(spot);
      if (hit) event.stopPropagation();
    });
    // The 2D map pans on these two.
    for (const type of ['mousedown', 'touchstart'] as const)
      on(type, (event) => gesture?.move && event.stopPropagation());
    on('pointermove', (event) => {
      gesture?.move?.(spotOf(event));
      const hovered = isOnPicture(event) && event.buttons === 0 ? currentLens()?.pick(spotOf(event))?.at : undefined;
      if (`${hovered}` !== `${useTools.getState().hovered}`) useTools.setState({ hovered });
    });
    on('pointerup', (event) => {
      gesture?.end?.(spotOf(event));
      gesture = undefined;
    });
    on('pointercancel', () => {
      gesture = undefined;
      useTools.setState({ stroke: [] });
    });
    return () => {
      stop.abort();
      useTools.setState({ hovered: undefined, stroke: [] });
    };
  }, [...size]);
}
