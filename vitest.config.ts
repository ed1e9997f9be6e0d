import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/server/testing/setup.ts'],
    // Test files share one database per worker, because starting one is slow.
    isolate: false,
    maxWorkers: 2,
    // Long, because a test that times out runs on, and disturbs the database under those that follow.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
