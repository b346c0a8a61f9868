/** Steps of the golden angle keep the hues of near numbers far apart. */
export const HUE_STEP = 0.382;
