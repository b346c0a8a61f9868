import { useEffect } from 'react';
import { create } from 'zustand';
import { readParam, writeParams } from '../project/url.ts';
import { dismissTopic, toast } from '../ui/index.ts';

/** Browsers refuse an address that changes too often. */
const ADDRESS_MILLISECONDS = 400;

interface Journey {
  /** The column that the traveller is over, in cells to the east and south. Setting it takes them there. */
  place: [x: number, z: number];
  status: 'running' | 'solved' | 'failed';
  /** Why there is no world. */
  reason?: string;
}

const placeIn = (text: string): Journey['place'] | undefined => {
  const [, x, z] = /^\s*([+-]?\d{1,9})\s*[,\s]\s*([+-]?\d{1,9})\s*$/.exec(text) ?? [];
  return x ? [Number(x), Number(z)] : undefined;
};

export const useJourney = create<Journey>(() => ({
  place: placeIn(readParam('origin') ?? '') ?? [0, 0],
  status: 'running',
}));

const topic = 'origin';

/** Goes to a place as a person typed it. A bad one is named in a message, and changes nothing. */
export function goTo(text: string): void {
  const place = placeIn(text);
  dismissTopic(topic);
  if (place) useJourney.setState({ place });
  else
    toast(`The origin "${text.slice(0, 40)}" was not used: it takes two whole numbers of up to 9 digits.`, {
      tone: 'error',
      topic,
    });
}

/** Starts at the place that the address names, and keeps the address up with the traveller. */
export function useOriginInAddress(): void {
  useEffect(() => {
    goTo(readParam('origin') ?? '0,0');
    let timer: ReturnType<typeof setTimeout> | undefined;
    const write = (): void => {
      timer = undefined;
      writeParams({ origin: useJourney.getState().place.join() });
    };
    const unsubscribe = useJourney.subscribe(({ place }, before) => {
      if (place !== before.place) timer ??= setTimeout(write, ADDRESS_MILLISECONDS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
}
