// three.js's loaders are made for a web page. This lets them parse bytes anywhere, without fetching or printing.
import type { Loader, Object3D } from 'three';
import { LoadingManager, Texture } from './three.ts';

/** A model as a loader gives it, in metres and with y upward. Each texture has its `userData.reference` but no image. */
export interface Loaded {
  root: Object3D;
  /** Blender writes its materials' colours as linear light, and other programs as sRGB, which the loaders assume. */
  hasLinearColours?: boolean;
}

/** A manager that only notes which image each texture asks for. */
export function notingManager(): InstanceType<typeof LoadingManager> {
  const noter = {
    setPath: () => noter,
    load: (reference: string) => Object.assign(new Texture(), { userData: { reference } }),
  };
  return new LoadingManager().addHandler(/^/, noter as unknown as Loader);
}

/** Runs a loader without its remarks on the console, and with a `window`, which the FBX loader asks for a camera's size. */
export function offPage<T>(parse: () => T): T {
  const [{ warn }, isPage] = [console, 'window' in globalThis];
  console.warn = () => {};
  if (!isPage) Reflect.set(globalThis, 'window', {});
  try {
    return parse();
  } finally {
    console.warn = warn;
    if (!isPage) Reflect.deleteProperty(globalThis, 'window');
  }
}

/** The loaders take a whole buffer, and bytes are often a part of one. */
export const ownBuffer = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;
