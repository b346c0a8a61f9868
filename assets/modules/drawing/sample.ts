import { filesOf, learnPatterns, type PatternOptions, readSamples, writeKit } from '#baker';
import { writePng } from '#image';
import { pixelOf } from '#model';

/** A bundled kit that is learned from one small picture. */
export interface SampleDesign extends PatternOptions {
  /** By the letter that stands for it. */
  colours: Record<string, string>;
  /** A line of letters for each row of pixels. */
  picture: string;
}

export async function buildSample({ colours, picture, ...options }: SampleDesign): Promise<Record<string, Uint8Array>> {
  const rows = picture.trim().split(/\s+/);
  const pixels = Uint32Array.from(rows.join(''), (letter) => pixelOf(colours[letter]));
  const png = writePng({ width: rows[0].length, height: rows.length, pixels });
  const { kit, examples } = await readSamples(filesOf(new Map([['sample.png', png]])), ['sample.png']);
  return { 'kit.json': new TextEncoder().encode(writeKit(learnPatterns(kit, examples, options))) };
}
