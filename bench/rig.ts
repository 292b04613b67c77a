import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { startStandIn, type Settings, type StandIn } from '../src/sandbox/stand-in/index.ts';

export const SCRIPTS = {
  jeepsheep: fileURLToPath(new URL('../dist/main.js', import.meta.url)),
  floor: fileURLToPath(new URL('bots/floor.js', import.meta.url)),
  gamecord: fileURLToPath(new URL('bots/gamecord.js', import.meta.url)),
};
const PROBE = new URL('bots/probe.js', import.meta.url).href;
const IN_FLIGHT = 32;

interface Usage {
  cpuMs: number;
  megabytes: number;
  peakMegabytes: number;
}

export interface Cost {
  cpuMs: number;
  restCalls: number;
}

/** One bot in a process of its own, with a stand-in of its own in this process. */
export class Rig {
  readonly discord: StandIn;
  readyMs = 0;
  #child: ChildProcess | undefined;
  #restCalls = 0;

  static async create(settings: Partial<Settings> = {}): Promise<Rig> {
    return new Rig(await startStandIn({ history: false, rateLimits: false, ...settings }));
  }

  private constructor(discord: StandIn) {
    this.discord = discord;
    discord.commands = [{ name: 'play', description: 'Starts a peer’s game' }];
    discord.on('request', () => this.#restCalls++);
  }

  async start(bot: keyof typeof SCRIPTS, databaseUrl = '', moreEnv = {}): Promise<this> {
    const { token, apiUrl } = this.discord;
    const startedAt = performance.now();
    const child = fork(SCRIPTS[bot], [], {
      // These outrank a developer's .env, so that nothing here can reach a live bot.
      env: {
        DISCORD_TOKEN: token,
        DISCORD_API_URL: apiUrl,
        DATABASE_URL: databaseUrl,
        PORT: '',
        TIME_ZONE: '',
        SHARD_COUNT: '1',
        SHARD_IDS: '',
        HTTPS_PROXY: '',
        ...moreEnv,
      },
      execArgv: ['--import', PROBE, ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    this.#child = child;
    await new Promise((resolve, reject) => {
      child.stdout?.on('data', (text) => String(text).includes('is ready') && resolve(undefined));
      child.once('exit', () => reject(new Error(`${bot} did not start.`)));
    });
    this.readyMs = performance.now() - startedAt;
    return this;
  }

  async usage(): Promise<Usage> {
    if (!this.#child) throw new Error('No bot is running.');
    this.#child.send('usage');
    const [usage] = await once(this.#child, 'message');
    return usage as Usage;
  }

  async costOf(work: () => Promise<unknown>): Promise<Cost> {
    const [before, callsBefore] = [await this.usage(), this.#restCalls];
    await work();
    return {
      cpuMs: (await this.usage()).cpuMs - before.cpuMs,
      restCalls: this.#restCalls - callsBefore,
    };
  }

  async stopBot(): Promise<void> {
    if (!this.#child) return;
    this.#child.disconnect();
    await once(this.#child, 'exit');
    this.#child = undefined;
  }

  async close(): Promise<void> {
    await this.stopBot();
    await this.discord.close();
    const [refusal] = this.discord.refusals;
    if (refusal) throw new Error(`The stand-in refused a request: ${JSON.stringify(refusal)}`);
  }
}

/** Runs `count` steps, a fixed number at a time. */
export async function drive(
  count: number,
  step: (index: number) => Promise<unknown>,
  inFlight = IN_FLIGHT,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await step(next++);
  };
  await Promise.all(Array.from({ length: inFlight }, worker));
}
