import { execSync } from 'node:child_process';
import { bundle } from '../../scripts/bundle.js';

/** Some tests run the built program, or a bot of their own, as a process. */
export default async function build() {
  execSync('node scripts/build.js --if-stale', { stdio: 'inherit' });
  await bundle(['test/support/remote-clock-bot.ts', 'test/soak/faulty-bot.ts'], 'test/dist');
}
