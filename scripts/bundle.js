import { build } from 'esbuild';

/** Libraries go in too, because Node takes longer to find their thousand files than to run them. */
export function bundle(entryPoints, outdir) {
  return build({
    entryPoints,
    outdir,
    entryNames: '[name]',
    bundle: true,
    splitting: true,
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
