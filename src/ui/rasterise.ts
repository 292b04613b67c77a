import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

let lastInLine: Promise<unknown> = Promise.resolve();

/** A thread for each picture: a lasting one holds on to hundreds of megabytes of native pixels. */
async function render(svg: string): Promise<Buffer> {
  // Through package.json's "imports", because a worker needs the built file even under test.
  const script = createRequire(import.meta.url).resolve('#rasterise-worker');
  const [png] = await once(new Worker(script, { workerData: svg, execArgv: [] }), 'message');
  return Buffer.from(png as Uint8Array);
}

/** SVG to PNG, off the main thread and one at a time, so that a rush for charts delays nobody else. */
export function rasterise(svg: string): Promise<Buffer> {
  const png = lastInLine.then(() => render(svg));
  lastInLine = png.catch(() => {});
  return png;
}
