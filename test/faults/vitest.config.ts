import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/faults/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    setupFiles: 'test/support/seed-draws.ts',
    // These tests mostly wait.
    maxWorkers: 2,
    testTimeout: 60_000,
  },
});
