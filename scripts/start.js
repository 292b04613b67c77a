// Runs the program in a clone. It builds only if it must, since a build takes more memory than the
// bot does, and needs a disk that takes writes.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isBuildCurrent } from './stamp.js';

const workingFolder = process.cwd();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!isBuildCurrent()) {
  // Not on standard output, which may be carrying a backup.
  console.error('The build is missing or out of date, so Jeep Sheep is being built.');
  const { status } = spawnSync(process.execPath, ['scripts/build.js'], { stdio: [0, 2, 2] });
  if (status !== 0) {
    console.error(
      'The build failed, so nothing was started. Run "npm ci" in this folder, as a user who may write to it and with 400 MB of free memory.',
    );
    process.exit(1);
  }
}
process.chdir(workingFolder);
await import('../dist/main.js');
