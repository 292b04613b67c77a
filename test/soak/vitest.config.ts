import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/soak/*.test.ts'],
    // Each file spends much of its time waiting for a process to start.
    maxWorkers: 2,
    globalSetup: 'test/support/build.ts',
    // The seed must be on the screen even if the run is cut short.
    disableConsoleIntercept: true,
    // The soak sets its own limits, and says which one it ran into.
    testTimeout: 0,
    hookTimeout: 60_000,
  },
});
