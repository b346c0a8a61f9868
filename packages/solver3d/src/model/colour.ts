// A pixel as one number, with red in its lowest byte and alpha in its highest, and as text: `#rrggbb`, or `#rrggbbaa` if it is see-through.

export function colourOf(pixel: number): string {
  const digits = [0, 8, 16, 24].map((shift) => ((pixel >>> shift) & 255).toString(16).padStart(2, '0'));
  return `#${digits.slice(0, digits[3] === 'ff' ? 3 : 4).join('')}`;
}

/** Red, green, blue and alpha, each up to 255. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5, 7].map((at) => Number.parseInt(colour.slice(at, at + 2) || 'ff', 16));

export const pixelOf = (colour: string): number =>
  channelsOf(colour).reduce((pixel, channel, index) => pixel + channel * 256 ** index, 0);
