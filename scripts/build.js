// JavaScript, because it runs before anything is compiled.
import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { bundle } from './bundle.js';
import { isBuildCurrent, stamped } from './stamp.js';

const THREADS = [
  'src/store/sqlite/reader.ts',
  'src/store/sqlite/writer.ts',
  'src/ui/rasterise-worker.ts',
];

// Nothing is removed first, since a bot that is still running may yet load one of its languages.
async function buildAll() {
  cpSync('src/sandbox/playground/static', 'dist/playground', { recursive: true });
  const results = await Promise.all([
    bundle(['main.ts', ...THREADS], 'dist'),
    build({
      entryPoints: ['src/sandbox/playground/page/main.ts'],
      outdir: 'dist/playground',
      bundle: true,
      format: 'esm',
      metafile: true,
    }),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  return inputs.filter((path) => path.includes('node_modules/'));
}

if (process.argv.includes('--if-stale')) {
  if (isBuildCurrent()) process.exit();
  console.error('The build is missing or out of date, so Jeep Sheep is being built.');
}
await stamped(buildAll).catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
});
