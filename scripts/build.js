// JavaScript, because it runs before anything is compiled.
import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { bundle } from './bundle.js';

const THREADS = [
  'src/store/sqlite/reader.ts',
  'src/store/sqlite/writer.ts',
  'src/ui/rasterise-worker.ts',
];

// Nothing is removed first, since a bot that is still running may yet load one of its languages.
cpSync('src/sandbox/playground/static', 'dist/playground', { recursive: true });
await Promise.all([
  bundle(['main.ts', ...THREADS], 'dist'),
  build({
    entryPoints: ['src/sandbox/playground/page/main.ts'],
    outdir: 'dist/playground',
    bundle: true,
    format: 'esm',
  }),
]);
