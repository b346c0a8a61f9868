import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';

/** How many cards are added each time the end of those shown comes near. */
const PAGE = 90;

interface CardsProps<T> {
  items: T[];
  keyOf(item: T): string | number | undefined;
  /** The index of the card that Tab stops at, and that is kept in view. */
  current?: number;
  label?: string;
  className?: string;
  /** The arrow keys have moved the focus to this item. */
  onMove?(item: T, event: KeyboardEvent): void;
  children(item: T, tabIndex: number): ReactNode;
}

function stepOf(key: string, rows: HTMLElement[]): number | undefined {
  const columns = rows.filter(({ offsetTop }) => offsetTop === rows[0].offsetTop).length;
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
}

/** A grid of `Card`s that is one stop for Tab, is walked with the arrow keys, and grows as it is scrolled. */
export function Cards<T>({ items, keyOf, current = -1, label, className, onMove, children }: CardsProps<T>): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const [count, setCount] = useState(PAGE);
  const shown = items.slice(0, Math.max(count, current + PAGE));
  const hasMore = shown.length < items.length;
  useEffect(() => {
    list.current?.children[current]?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  useEffect(() => {
    if (!hasMore) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setCount(shown.length + PAGE);
    });
    for (const row of [...(list.current?.children ?? [])].slice(-PAGE / 3)) observer.observe(row);
    return () => observer.disconnect();
  });
  const move = (event: KeyboardEvent<HTMLElement>): void => {
    const rows = [...event.currentTarget.children] as HTMLElement[];
    const step = stepOf(event.key, rows);
    if (step === undefined) return;
    event.preventDefault();
    const to = rows.findIndex((row) => row.contains(event.target as Node)) + step;
    if (!rows[to]) return;
    rows[to].querySelector('button')?.focus();
    onMove?.(items[to], event);
  };
  if (items.length === 0) return null;
  return (
    <ul ref={list} className={['cards', className].join(' ')} aria-label={label} onKeyDown={move}>
      {shown.map((item, index) => (
        <li key={keyOf(item)}>{children(item, index === Math.max(0, current) ? 0 : -1)}</li>
      ))}
    </ul>
  );
}
