/** What a model can be in a world. */
export const ROLES = [
  'ground',
  'track',
  'floor',
  'wall',
  'window',
  'door',
  'pillar',
  'roof',
  'fence',
  'tower',
  'building',
  'tree',
  'plant',
  'rock',
  'furniture',
  'prop',
  'hanging',
  'light',
  'vehicle',
  'figure',
  'unused',
] as const;

export type Role = (typeof ROLES)[number];
