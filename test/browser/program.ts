import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const builtMain = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export interface Program {
  url: string;
  /** All that the current run has printed. */
  output(): string;
  /** Ends the process, and keeps its data for `startAgain`. */
  kill(signal: NodeJS.Signals): Promise<void>;
  startAgain(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs `jeepsheep playground` in an empty folder, so with an empty database and chat. */
export async function startProgram(): Promise<Program> {
  const cwd = await mkdtemp(join(tmpdir(), 'jeepsheep-'));
  let run = await launch(cwd, '0');
  const { url } = run;
  return {
    url,
    output: () => run.output(),
    kill: (signal) => run.kill(signal),
    async startAgain() {
      run = await launch(cwd, new URL(url).port);
    },
    async stop() {
      await run.kill('SIGTERM');
      await rm(cwd, { recursive: true });
    },
  };
}

/** `JEEPSHEEP_BIN` is the path of an installed executable to run instead of this checkout's build. */
async function launch(cwd: string, port: string) {
  const { JEEPSHEEP_BIN: installed } = process.env;
  const child = spawn(
    installed ? resolve(installed) : process.execPath,
    installed ? ['playground'] : [builtMain, 'playground'],
    { cwd, env: { ...process.env, PORT: port } },
  );
  const exited = once(child, 'exit');
  child.stderr.pipe(process.stderr);

  let printed = '';
  const url = await new Promise<string>((found, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        printed += chunk.toString();
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(printed);
        if (address) found(address[0]);
      });
    }
    exited.then(() => failed(new Error(`The program gave no address:\n${printed}`)), failed);
  });

  async function kill(signal: NodeJS.Signals) {
    child.kill(signal);
    await exited;
  }
  return { url, output: () => printed, kill };
}
