import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { newPlayer } from '../../src/play/records.ts';
import { Store, StoreUnavailable } from '../../src/store/store.ts';
import { connect, dump, newDatabaseUrl, newSqliteUrl, runSql } from '../support/databases.ts';
import * as records from '../../src/play/records.ts';

const count = (store: Store, ...keys: string[]) =>
  store.transact(async (transaction) => {
    for (const key of keys) {
      const player = (await transaction.get(records.players, key)) ?? newPlayer();
      player.today.day++;
      transaction.set(records.players, key, player);
    }
  });

const countOf = async (store: Store, key: string) =>
  (await store.get(records.players, key))?.today.day;

async function twoConnections(url?: string) {
  url ??= await newDatabaseUrl();
  const databases = [await connect(url), await connect(url)] as const;
  return { databases, first: new Store(databases[0]), second: new Store(databases[1]) };
}

test('concurrent updates through two connections lose none', async () => {
  const { first, second } = await twoConnections();
  await Promise.all(
    Array.from({ length: 300 }, (_, n) =>
      count(n % 2 ? first : second, ...(n % 3 ? ['a'] : ['a', 'b'])),
    ),
  );
  expect([await countOf(first, 'a'), await countOf(first, 'b')]).toEqual([300, 100]);
});

test.each(['created', 'changed', 'deleted'])(
  'if one of its records is %s meanwhile, a transaction stores nothing and runs again',
  async (how) => {
    const { first, second } = await twoConnections();
    if (how !== 'created') await count(first, 'b');
    const seen = [];
    await first.transact(async (transaction) => {
      const found = [
        await transaction.get(records.players, 'a'),
        await transaction.get(records.players, 'b'),
      ];
      seen.push(found.map((record) => record?.today.day));
      if (seen.length === 1 && how === 'deleted')
        await second.transact(async (other) => other.delete(records.players, 'b'));
      else if (seen.length === 1) await count(second, 'b');
      for (const key of ['a', 'b']) transaction.set(records.players, key, newPlayer());
    });
    expect(seen[1]).toEqual([undefined, { created: 1, changed: 2, deleted: undefined }[how]]);
  },
);

test('work that throws stores nothing, and holds up nobody', async () => {
  const { first } = await twoConnections();
  const failing = first.transact(async (transaction) => {
    await transaction.get(records.players, 'a');
    transaction.set(records.players, 'a', { ...newPlayer(), today: { day: 99, played: {} } });
    throw new Error('halfway');
  });
  await expect(Promise.all([failing, count(first, 'a')])).rejects.toThrow('halfway');
  await count(first, 'a');
  expect(await countOf(first, 'a')).toBe(2);
});

test('a failed read or listing is an error, never an empty result', async () => {
  const { first, databases } = await twoConnections();
  await runSql(databases[1], 'ALTER TABLE jeepsheep_players RENAME TO away');
  await expect(first.get(records.players, 'a')).rejects.toThrow(StoreUnavailable);
  await expect(first.keys(records.players)).rejects.toThrow(StoreUnavailable);
});

test('a listing covers every page, and a health probe leaves nothing behind', async () => {
  const { first, databases } = await twoConnections();
  await first.checkWritable();
  expect(await dump(databases[1])).toEqual({});
  const keys = Array.from({ length: 1001 }, (_, n) => String(n)).sort();
  await count(first, ...keys);
  expect((await first.keys(records.players)).sort()).toEqual(keys);
});

describe('SQLite', () => {
  test('waits for a lock without freezing the process, and reads fresh data afterwards', async () => {
    const { first, databases } = await twoConnections(newSqliteUrl());
    await count(first, 'a');
    let waiting: Promise<void> | undefined;
    await databases[1].isolated('write', async (query) => {
      await query(`UPDATE jeepsheep_players SET value = replace(value, '"day":1', '"day":10')`);
      waiting = count(first, 'a');
      await delay(50);
      expect(await countOf(first, 'a')).toBe(1);
    });
    await waiting;
    expect(await countOf(first, 'a')).toBe(11);
  });
});
