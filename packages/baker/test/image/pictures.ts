import { spawnSync } from 'node:child_process';
import { blankPicture, writePng } from '../../src/image.ts';
import { filesOf, readKit } from '../../src/index.ts';
import { bytesOf } from '../support/models.ts';

export const opaque = (colour) => (0xff000000 | colour) >>> 0;

export function picture(width, height, pixelAt) {
  const made = blankPicture(width, height);
  made.pixels.set(made.pixels.map((_, at) => pixelAt(at % width, Math.floor(at / width))));
  return made;
}

export const png = (width, height, pixelAt) => writePng(picture(width, height, pixelAt));

/** An image in which every pixel differs, so that any wrong turn or cut shows. */
export const unique = (width, height, blue = 0) => png(width, height, (x, y) => opaque(x | (y << 8) | (blue << 16)));

export const open = (contents, entry = undefined) =>
  readKit(filesOf(new Map(Object.entries(contents).map(([path, content]) => [path, bytesOf(content)]))), entry);

export const allSides = (label) => ({ north: label, east: label, south: label, west: label });

export const isInstalled = (program) => spawnSync(program, ['--version'], { env: HEADLESS }).status === 0;

export const HEADLESS = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
