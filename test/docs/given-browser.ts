// What the samples that need a browser take as given. They are checked for their types, and not run.
import type { Camera, Object3D, Scene } from 'three';
import type { Recipe } from '#solver3d';
import type { BakedKit, WorldObject } from '../../packages/scene/src/index.ts';

export declare const kit: BakedKit;
export declare const world: WorldObject;
export declare const recipe: Recipe;
export declare const seed: number;
export declare const scene: Scene;
export declare const camera: Camera;
export declare const player: Object3D;
export declare const seconds: number;
export declare const signal: AbortSignal;
export declare const show: (fraction: number) => void;
export declare const spawnIn: (world: Object3D) => void;
