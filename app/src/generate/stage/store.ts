import { create } from 'zustand';

/** What the controls round the picture know of it, and may ask of it. The actions are there once it is drawn. */
interface StageState {
  isWalking: boolean;
  /** Whether the picture on screen is the finished one, and not a draft or one that is still moving. */
  isStill: boolean;
  /** Whether the graphics are quick enough for animation; undefined until they have been looked at. */
  isSmooth?: boolean;
  drawCalls: number;
  triangles: number;
  frameWorld?(): void;
  takePicture?(): Promise<Blob | null>;
}

export const useStage = create<StageState>(() => ({
  isWalking: false,
  isStill: false,
  drawCalls: 0,
  triangles: 0,
}));
