import { create } from 'zustand';
import { readParam, writeParams } from '../project/url.ts';
import { toast } from '../ui/index.ts';

/** Browsers refuse an address that changes too often. */
const ADDRESS_MILLISECONDS = 400;

interface Journey {
  /** The column that the traveller is over, in cells to the east and south. Setting it takes them there. */
  place: [x: number, z: number];
  status: 'running' | 'solved' | 'failed';
  /** Why there is no world. */
  reason?: string;
}

export const useJourney = create<Journey>(() => ({ place: [0, 0], status: 'running' }));

/** Goes to a place as a person typed it. A bad one is named in a message, and changes nothing. */
export function goTo(text: string): void {
  const [, x, z] = /^\s*([+-]?\d{1,9})\s*[,\s]\s*([+-]?\d{1,9})\s*$/.exec(text) ?? [];
  if (x) useJourney.setState({ place: [Number(x), Number(z)] });
  else
    toast(`The origin "${text.slice(0, 40)}" was not used: it takes two whole numbers of up to 9 digits.`, {
      tone: 'error',
    });
}

goTo(readParam('origin') ?? '0,0');

let isWriteDue = false;
useJourney.subscribe(({ place }, before) => {
  if (place === before.place || isWriteDue) return;
  isWriteDue = true;
  setTimeout(() => {
    isWriteDue = false;
    writeParams({ origin: useJourney.getState().place.join() });
  }, ADDRESS_MILLISECONDS);
});
