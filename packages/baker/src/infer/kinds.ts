/** `modules` takes every model for one cell of a socket kit. The others each have a blueprint. */
export const KINDS = ['tiles', 'hexagons', 'terrain', 'track', 'rooms', 'buildings', 'modules'] as const;

export type Kind = (typeof KINDS)[number];
