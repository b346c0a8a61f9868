import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useRows } from './useRows.ts';

interface CardsProps<T> {
  items: T[];
  keyOf(item: T): string | number | undefined;
  /** The index of the card that is chosen, and brought into view. */
  current?: number;
  label?: string;
  className?: string;
  /** The arrow keys have moved the focus to this item. */
  onMove?(item: T, event: KeyboardEvent): void;
  children(item: T, tabIndex: number): ReactNode;
}

/** A grid of `Card`s that is one stop for Tab, and is walked with the arrow keys. Only the rows near the screen exist. */
export function Cards<T>({ items, keyOf, current = -1, label, className, onMove, children }: CardsProps<T>): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const { columns, first, last } = useRows(list);
  const [focused, setFocused] = useState<{ index: number; current: number }>();
  const stop = Math.max(0, Math.min(items.length - 1, focused?.current === current ? focused.index : current));
  const rowOf = (index: number): number => Math.floor(index / columns);
  // Tab must find its stop, and the last row gives the grid its whole height.
  const ends = [stop, items.length - 1].map(rowOf);
  const isShown = (row: number): boolean => (row >= first && row <= last) || ends.includes(row);
  const cardAt = (index: number): HTMLElement | null | undefined =>
    list.current?.querySelector(`[aria-posinset="${index + 1}"] > button`);

  useLayoutEffect(() => {
    cardAt(current)?.scrollIntoView({ block: 'nearest' });
  }, [current, columns]);

  const move = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = stop + step;
    if (index < 0 || index >= items.length) return;
    flushSync(() => setFocused({ index, current }));
    cardAt(index)?.focus();
    onMove?.(items[index], event);
  };
  return (
    <ul ref={list} className={['cards', className].join(' ')} aria-label={label} onKeyDown={move}>
      {items.flatMap((item, index) =>
        isShown(rowOf(index)) ? (
          <li
            key={keyOf(item)}
            style={{ gridRow: rowOf(index) + 1 }}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            onFocus={() => setFocused({ index, current })}
          >
            {children(item, index === stop ? 0 : -1)}
          </li>
        ) : (
          []
        ),
      )}
    </ul>
  );
}
