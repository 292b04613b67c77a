// Gives each test the same games on every run, so that no rare race fails it now and then.
// `TEST_SEED` deals others. A bot that runs as a process of its own still draws at random.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { beforeEach } from 'vitest';

beforeEach(({ task }) => {
  // Each length has its own count, so that a library's draws do not shift those of the games.
  const counts: number[] = [];
  crypto.randomBytes = (outputLength: number) => {
    counts[outputLength] = (counts[outputLength] ?? 0) + 1;
    const draw = [process.env.TEST_SEED, task.fullTestName, outputLength, counts[outputLength]];
    return crypto.createHash('shake256', { outputLength }).update(draw.join()).digest();
  };
  syncBuiltinESMExports();
});
