// A kit's samples as small pictures that can be drawn on.
import type { Kit } from '#baker';
import { colourModule, exampleOfNames, type Patterns } from '#kit';
import { cellCount, cellIndex, cellPlace, isWithin, type Vec3 } from '#model';

export type BitmapKit = Kit & { patterns: Patterns };

export const isBitmapKit = (kit: Kit): kit is BitmapKit =>
  kit.patterns !== undefined && !kit.voxels && Object.values(kit.modules).some(({ color }) => color !== undefined);

/** A sample as the name of the module in each pixel. */
export interface Drawing {
  size: Vec3;
  names: string[];
}

export function drawingOf({ patterns }: BitmapKit, sample: number): Drawing {
  const { size, palette, cells } = patterns.samples[sample];
  return { size, names: cells.map((entry) => palette[entry].module) };
}

export const withPatterns = (kit: BitmapKit, change: Partial<Patterns>): BitmapKit => ({
  ...kit,
  patterns: { ...kit.patterns, ...change },
});

export const withDrawing = (kit: BitmapKit, sample: number, { size, names }: Drawing): BitmapKit =>
  withPatterns(kit, { samples: kit.patterns.samples.with(sample, exampleOfNames(size, names)) });

/** The kit with a module of this colour, and that module's name. */
export function withColour(kit: BitmapKit, color: string): [kit: BitmapKit, name: string] {
  const known = Object.keys(kit.modules).find((name) => kit.modules[name].color === color);
  const [name, module] = colourModule(color);
  return known === undefined ? [{ ...kit, modules: { ...kit.modules, [name]: module } }, name] : [kit, known];
}

/** A drawing with a straight line on it. What lies outside is left out. */
export function withLine({ size, names }: Drawing, from: Vec3, to: Vec3, name: string): Drawing {
  const steps = Math.max(1, ...from.map((value, axis) => Math.abs(to[axis] - value)));
  const drawn = [...names];
  for (let step = 0; step <= steps; step++) {
    const at = from.map((value, axis) => Math.round(value + ((to[axis] - value) * step) / steps)) as Vec3;
    if (isWithin(size, at)) drawn[cellIndex(size, ...at)] = name;
  }
  return { size, names: drawn };
}

/** A drawing on a canvas of another size. It stays in the lower left corner, on its ground, and its edges run on. */
export function resized({ size, names }: Drawing, width: number, height: number): Drawing {
  const next: Vec3 = [width, 1, height];
  const nameAt = ([x, , z]: Vec3): string =>
    names[cellIndex(size, Math.min(x, size[0] - 1), 0, Math.max(0, z + size[2] - height))];
  return { size: next, names: Array.from({ length: cellCount(next) }, (_, cell) => nameAt(cellPlace(next, cell))) };
}
