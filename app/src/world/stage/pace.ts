import type { Finish } from './painter.ts';

export const CHEAPEST: Finish = { draftScale: 0.5 };

const FINISHES: Finish[] = ['fine', { draftScale: 1 }, { draftScale: 0.7 }, CHEAPEST];

/** Two frames on a display that saves power take 67 ms. */
const SLOW_MILLISECONDS = 75;
const SLOW_FRAMES_BORNE = 3;

/** Finds the best finish that the graphics keep up with while the picture moves. */
export class Pace {
  private level: number;
  private slowFrames = 0;

  constructor(isSoftware: boolean) {
    this.level = isSoftware ? FINISHES.length - 1 : 0;
  }

  get finish(): Finish {
    return FINISHES[this.level];
  }

  /** Whether animation would stutter, and had better be left out. */
  get isStruggling(): boolean {
    return this.finish === CHEAPEST;
  }

  /** Takes the time from starting a moving frame to learning that it was done. */
  record(milliseconds: number): void {
    this.slowFrames = milliseconds > SLOW_MILLISECONDS ? this.slowFrames + 1 : 0;
    if (this.slowFrames <= SLOW_FRAMES_BORNE || this.isStruggling) return;
    this.slowFrames = 0;
    this.level++;
  }
}
