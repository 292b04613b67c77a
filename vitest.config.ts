import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/{browser,cluster,faults,live,soak}/**'],
    globalSetup: 'test/support/build.ts',
    // Loading discord.js afresh for every file would take longer than the tests.
    isolate: false,
    maxWorkers: 4,
    testTimeout: 40_000,
  },
});
