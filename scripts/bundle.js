import { build } from 'esbuild';

/** Libraries go in too: loaded from their own thousand files, they take 35 MB more memory. */
export function bundle(entryPoints, outdir) {
  return build({
    entryPoints,
    outdir,
    entryNames: '[name]',
    bundle: true,
    // A live bot then never loads the playground, or a language that nobody speaks.
    splitting: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // V8 keeps the source in memory, at two bytes a character if any comment is not ASCII.
    minifyWhitespace: true,
    lineLimit: 120,
    // These load native code, or name drivers that are not installed.
    external: ['@photostructure/sqlite', '@resvg/resvg-js', '@keyv/sqlite', 'keyv'],
    // CommonJS libraries still ask `require` for Node's own modules.
    banner: {
      js: `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`,
    },
  });
}
