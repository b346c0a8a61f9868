import type { KeyboardEvent } from 'react';

/** For a grid or strip of cards: the arrow keys move the focus, so that Tab need stop at only one. Returns the card moved to. */
export function rove(event: KeyboardEvent<HTMLElement>): HTMLElement | undefined {
  const cards = [...event.currentTarget.querySelectorAll<HTMLElement>('.card')];
  const at = cards.indexOf(event.target as HTMLElement);
  const topOf = (card: HTMLElement): number => card.getBoundingClientRect().top;
  const steps: Record<string, () => number> = {
    ArrowLeft: () => -1,
    ArrowRight: () => 1,
    ArrowUp: () => -steps.ArrowDown(),
    ArrowDown: () => cards.filter((card) => topOf(card) === topOf(cards[0])).length,
  };
  const next = at < 0 ? undefined : cards[at + steps[event.key]?.()];
  if (!next) return undefined;
  event.preventDefault();
  next.focus();
  return next;
}
