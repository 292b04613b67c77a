import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { startStandIn, type Settings, type StandIn } from '../src/sandbox/stand-in/index.ts';
import { ZONE } from './stores.ts';

const SCRIPTS = {
  jeepsheep: fileURLToPath(new URL('../dist/main.js', import.meta.url)),
  gamecord: fileURLToPath(new URL('bots/gamecord.js', import.meta.url)),
};
const PROBE = new URL('bots/probe.js', import.meta.url).href;

interface Usage {
  cpuMs: number;
  peakMegabytes: number;
}

interface Launch {
  env?: NodeJS.ProcessEnv;
  flags?: string[];
}

/** One bot in a process of its own, with a stand-in of its own in this process. */
export class Rig {
  readonly discord: StandIn;
  #child: ChildProcess | undefined;

  static async create(settings: Partial<Settings> = {}): Promise<Rig> {
    return new Rig(await startStandIn({ history: false, rateLimits: false, ...settings }));
  }

  private constructor(discord: StandIn) {
    this.discord = discord;
    discord.commands = [{ name: 'play', description: 'Starts a peer’s game' }];
  }

  async start(
    bot: keyof typeof SCRIPTS,
    databaseUrl = '',
    { env, flags = [] }: Launch = {},
  ): Promise<this> {
    const { token, apiUrl } = this.discord;
    const child = fork(SCRIPTS[bot], [], {
      // These outrank a developer's .env, so that nothing here can reach a live bot.
      env: {
        DISCORD_TOKEN: token,
        DISCORD_API_URL: apiUrl,
        DATABASE_URL: databaseUrl,
        PORT: '',
        TIME_ZONE: ZONE,
        SHARD_COUNT: '1',
        SHARD_IDS: '',
        HTTPS_PROXY: '',
        ...env,
      },
      execPath: process.env.BENCH_NODE,
      execArgv: ['--import', PROBE, ...flags, ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    this.#child = child;
    await new Promise((resolve, reject) => {
      child.stdout?.on('data', (text) => String(text).includes('is ready') && resolve(undefined));
      child.once('exit', () => reject(new Error(`${bot} did not start.`)));
    });
    child.stdout?.on(
      'data',
      (text) => /"level":("warn|"error|[45]0)/.test(text) && console.error(String(text)),
    );
    return this;
  }

  async usage(): Promise<Usage> {
    if (!this.#child) throw new Error('No bot is running.');
    this.#child.send('usage');
    const [usage] = await once(this.#child, 'message');
    return usage as Usage;
  }

  async cpuMsOf(work: () => Promise<unknown>): Promise<number> {
    const before = await this.usage();
    await work();
    return (await this.usage()).cpuMs - before.cpuMs;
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
