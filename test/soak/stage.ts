import { setTimeout as delay } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { dayOf } from '../../src/rules/calendar.ts';
import { startStandIn } from '../../src/sandbox/stand-in/index.ts';
import { connect, newDatabaseUrl } from '../support/databases.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { Host } from './host.ts';
import { Report } from './report.ts';

const SHARDS = [0, 1];
/** So that even a short run meets a new week. */
const SUNDAY = '2027-03-14T12:00:00Z';
const TICK_MS = 100;
const REAL_MS_PER_TICK = 5;

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** Four servers, a process for each of two shards, one database, and a fast clock for them all. */
export async function setStage(sabotage = '') {
  const clock = new ManualClock(SUNDAY);
  const firstDay = dayOf(clock.now());
  const report = new Report();
  const databaseUrl = await newDatabaseUrl();
  const discord = await startStandIn({ clock, shards: SHARDS.length, history: false });
  onTestFinished(() => discord.close());

  const servers = [0, 1, 0, 1].map((shard, index) =>
    discord.addServer({ shard, hasBot: index < 3 }),
  );
  for (const server of servers) server.addChannel();

  const hosts = SHARDS.map((shard) => {
    const env = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: databaseUrl,
      SHARD_COUNT: String(SHARDS.length),
      SHARD_IDS: String(shard),
      SABOTAGE: sabotage,
    };
    return new Host(env, clock, report);
  });
  await Promise.all(hosts.map((host) => host.start()));
  const database = await connect(databaseUrl);

  let isRunning = true;
  const ticking = (async () => {
    while (isRunning) {
      clock.advance(TICK_MS);
      await Promise.all([delay(REAL_MS_PER_TICK), ...hosts.map((host) => host.tick())]);
    }
  })();
  onTestFinished(() => {
    isRunning = false;
    return Promise.all(hosts.map((host) => host.killOldest())).then(() => ticking);
  });

  const wait = (seconds: number) =>
    new Promise<void>((resolve) => clock.after(seconds * 1000, resolve));

  /** Resolves to whether the condition came true within that many of the clock's seconds. */
  async function waitFor(condition: () => unknown, seconds: number) {
    for (let waited = 0; waited < seconds; waited += 0.5) {
      if (await condition()) return true;
      await wait(0.5);
    }
    return false;
  }

  return {
    clock,
    firstDay,
    report,
    discord,
    servers,
    channels: servers.flatMap((server) => server.channels),
    hosts,
    database,
    wait,
    waitFor,
  };
}
