/** The largest jobs that are accepted; anything past them is refused before memory is spent on it. */
export const LIMITS = {
  cells: 2 ** 24,
  prototypes: 2 ** 14,
};
