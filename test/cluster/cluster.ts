import { expect, onTestFinished } from 'vitest';
import type { Settings } from '../../src/sandbox/stand-in/index.ts';
import { Store } from '../../src/store/store.ts';
import { connect } from '../support/databases.ts';
import { newProcessWorld } from '../support/program.ts';
import { migrations } from '../../src/upgrades/index.ts';

/** Two processes on one PostgreSQL database, a shard each, and a server on each shard. */
export async function openCluster(settings: Partial<Settings> = {}) {
  const world = await newProcessWorld({ shards: 2, ...settings });

  async function startShard(shard: number) {
    const bot = await world.startBot({ SHARD_COUNT: '2', SHARD_IDS: String(shard) });
    onTestFinished(() => {
      expect(bot.stderr).toBe('');
      expect(
        bot.stdout.split('\n').filter((line) => /"level":"error".*"stack"/.test(line)),
      ).toEqual([]);
    });
    return bot;
  }

  // Together, so that they also meet while making the tables.
  const bots = await Promise.all([startShard(0), startShard(1)]);
  return {
    ...world,
    bots,
    startShard,
    servers: [world.server, world.discord.addServer({ shard: 1 })] as const,
    store: new Store(await connect(world.databaseUrl), migrations),
  };
}
