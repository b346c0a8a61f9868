import type { Command } from 'commander';

/** Every command, in the order that help lists them. Each file exports its `command`. */
export const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  bake: () => import('./bake.ts'),
  generate: () => import('./generate.ts'),
  export: () => import('./export.ts'),
  check: () => import('./check.ts'),
  infer: () => import('./infer.ts'),
  learn: () => import('./learn.ts'),
  studio: () => import('./studio.ts'),
};
