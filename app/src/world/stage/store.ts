import type { Camera } from 'three';
import { create } from 'zustand';
import type { WorldObject } from '#scene';

/** What the controls round the picture know of it, and may ask of it. The actions are there once it is drawn. */
interface StageState {
  isWalking: boolean;
  /** Whether the picture on screen is the finished one, and not a draft or one that is still moving. */
  isStill: boolean;
  /** Whether the graphics are quick enough for animation; undefined until they have been looked at. */
  isSmooth?: boolean;
  drawCalls: number;
  triangles: number;
  /** The 3D world, and the camera that circles it. */
  sight?: { camera: Camera; object: WorldObject };
  frameWorld?(): void;
  takePicture?(): Promise<Blob | null>;
}

export const useStage = create<StageState>(() => ({
  isWalking: false,
  isStill: false,
  drawCalls: 0,
  triangles: 0,
}));

export const stopWalking = (): void => useStage.setState({ isWalking: false });
