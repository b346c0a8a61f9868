// An open cell, as one negative number in a frame: minus its number of candidates. Where every module is a colour, the
// blend of those candidates lies in the bits above, five for each of red, green and blue.

const COUNT_BITS = 15;
const CHANNEL_BITS = 5;
const CHANNEL_MOST = 2 ** CHANNEL_BITS - 1;

/** `blend` is red, green and blue, each up to 255. */
export const openValue = (candidates: number, blend: number[] = []): number =>
  -blend.reduce(
    (value, channel, index) =>
      value + (Math.round((channel / 255) * CHANNEL_MOST) << (COUNT_BITS + CHANNEL_BITS * index)),
    candidates,
  );

/** How many candidates the open cell of this value has. */
export const candidatesOf = (value: number): number => -value % 2 ** COUNT_BITS;

/** The red, green and blue of the open cell of this value, each up to 255. */
export const blendOf = (value: number): number[] =>
  [0, 1, 2].map((index) =>
    Math.round((((-value >> (COUNT_BITS + CHANNEL_BITS * index)) & CHANNEL_MOST) * 255) / CHANNEL_MOST),
  );
