import { setFlagsFromString } from 'node:v8';

/** Loads the bot's modules without two habits of V8 that a small host would feel. */
export async function loadLightly<Modules>(load: () => Promise<Modules>): Promise<Modules> {
  // undici parses HTTP in WebAssembly, and optimising that parser would take 25 MB.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  // V8 takes loading for a busy spell, and would keep 12 MB more for new objects ever after.
  setFlagsFromString('--semi-space-growth-factor=1');
  const modules = await load();
  setFlagsFromString('--semi-space-growth-factor=2');
  return modules;
}
