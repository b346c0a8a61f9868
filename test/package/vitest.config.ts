import { defineConfig } from 'vitest/config';

// These tests clone, build and install, so they take minutes and need the package registry.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: 'pack.ts',
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
