import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['source', ...defaultServerConditions] } },
  test: {
    include: ['{packages/*,assets/modules,app}/test/**/*.test.{ts,tsx}', 'test/*.test.ts', 'test/docs/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
