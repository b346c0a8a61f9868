import { type RefObject, useLayoutEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';

/** How a grid is laid out, and the run of its rows that is on the screen or near it. */
export interface Rows {
  columns: number;
  first: number;
  last: number;
}

/** Cards that are kept beyond each edge of the screen, so that the browser's own search finds all of a small kit. */
const SPARE = 90;

function measure(grid: HTMLElement): Rows {
  const { gridTemplateColumns, gridAutoRows, rowGap } = getComputedStyle(grid);
  const pitch = Number.parseFloat(gridAutoRows) + Number.parseFloat(rowGap);
  const { top } = grid.getBoundingClientRect();
  // When the grid has just narrowed, cards spill into further columns, which have no width.
  const columns = gridTemplateColumns.split(' ').filter((width) => width !== '0px').length;
  const spare = Math.ceil(SPARE / columns);
  return {
    columns,
    first: Math.floor(-top / pitch) - spare,
    last: Math.floor((innerHeight - top) / pitch) + spare,
  };
}

/** Follows a grid whose rows are all of one height, as it is scrolled and resized. */
export function useRows(grid: RefObject<HTMLElement | null>): Rows {
  const [rows, setRows] = useState<Rows>({ columns: 1, first: 0, last: 0 });
  useLayoutEffect(() => {
    const element = grid.current as HTMLElement;
    const update = (): void => {
      const next = measure(element);
      setRows((before) => (shallow(before, next) ? before : next));
    };
    update();
    const resizing = new ResizeObserver(update);
    resizing.observe(element);
    addEventListener('scroll', update, true);
    return () => {
      resizing.disconnect();
      removeEventListener('scroll', update, true);
    };
  }, [grid]);
  return rows;
}
