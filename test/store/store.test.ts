import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, win32 } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sqlitePath, withDatabase } from '../../src/store/open.ts';
import { StoreUnavailable } from '../../src/store/store.ts';
import { dump, newFolder, newSqliteUrl, runSql } from '../support/databases.ts';
import { count, pens, sheepIn, tallies, twoStores } from './tables.ts';

test('transactions that read in any order, from two processes, lose no update', async () => {
  const [first, second] = await twoStores();
  const keys = ['a', 'b', 'c', 'd'];
  const orders = fc.sample(fc.shuffledSubarray(keys), { seed: 1, numRuns: 200 });
  const countAtOnce = (store, order) =>
    store.transact(async (transaction) => {
      const found = await Promise.all(order.map((key) => transaction.get(pens, key)));
      order.forEach((key, n) => transaction.set(pens, key, { sheep: (found[n]?.sheep ?? 0) + 1 }));
    });
  await Promise.all(
    orders.map((order, n) => {
      const store = n % 2 ? first : second;
      return n % 3 ? count(store, ...order) : countAtOnce(store, order);
    }),
  );
  for (const key of keys)
    expect(await sheepIn(first, key)).toBe(orders.filter((order) => order.includes(key)).length);
});

test.each([
  ['a', 12.5, 'Record a in pens was not saved: it is wrong at "sheep"'],
  ['a', NaN, 'wrong at "sheep"'],
  ['', 1, 'A key in pens is empty'],
])('a write that could not be read back is refused whole: %j, %d', async (key, sheep, reason) => {
  const [store] = await twoStores();
  const writing = store.transact(async (transaction) => {
    const pen = { sheep: 1 };
    transaction.add(tallies, 'all', 1);
    transaction.set(pens, key, pen);
    pen.sheep = sheep;
  });
  await expect(writing).rejects.toThrow(reason);
  expect(await dump(store.database)).toEqual({});
});

test('within one process, opposite orders neither deadlock nor waste a commit', async () => {
  const [store] = await twoStores();
  await Promise.all([count(store, 'a', 'b'), count(store, 'b', 'a')]);
  expect([await sheepIn(store, 'a'), store.calls.commits]).toEqual([2, 2]);
});

describe.each(['get', 'consult'] as const)('a record that was only read, with %s,', (read) => {
  test.each([
    ['created', 1],
    ['changed', 2],
    ['deleted', undefined],
  ])('and is %s meanwhile makes the transaction run again', async (how, sheep) => {
    const [first, second] = await twoStores();
    if (how !== 'created') await count(first, 'read');
    const seen: unknown[] = [];
    await first.transact(async (transaction) => {
      seen.push((await transaction[read](pens, 'read'))?.sheep);
      if (seen.length === 1 && how === 'deleted')
        await second.transact(async (other) => other.delete(pens, 'read'));
      else if (seen.length === 1) await count(second, 'read');
      transaction.add(tallies, 'runs', 1);
    });
    expect(seen.slice(1)).toEqual([sheep]);
    expect(await first.counts(tallies)).toEqual([['runs', 1]]);
  });
});

test('of two processes that each write what the other read, one goes first', async () => {
  const [first, second] = await twoStores();
  const claim = (store, mine, theirs) =>
    store.transact(async (transaction) => {
      if (!(await transaction.consult(pens, theirs))) transaction.set(pens, mine, { sheep: 1 });
    });
  const pairs = Array.from({ length: 40 }, (_, n) => [`${n}a`, `${n}b`]);
  await Promise.all(
    pairs.flatMap(([a, b], n) => [claim(first, a, b), claim(n % 2 ? first : second, b, a)]),
  );
  expect(await first.keys(pens)).toHaveLength(40);
});

test('a crowd consults with one read, and sees its own commits at once and others within 3 s', async () => {
  const [first, second] = await twoStores();
  const consult = () => first.transact((transaction) => transaction.consult(pens, 'a'));
  expect(new Set(await Promise.all(Array.from({ length: 300 }, consult)))).toEqual(
    new Set([undefined]),
  );
  expect(first.calls).toEqual({ reads: 1, commits: 0 });

  await first.transact(async (transaction) => {
    await transaction.consult(pens, 'a');
    await transaction.get(pens, 'a');
    transaction.set(pens, 'a', { sheep: 1 });
    expect(await transaction.consult(pens, 'a')).toEqual({ sheep: 1 });
  });
  await count(second, 'a');
  expect(await first.consult(pens, 'a')).toEqual({ sheep: 1 });

  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3000);
  onTestFinished(() => clock.mockRestore());
  expect(await first.consult(pens, 'a')).toEqual({ sheep: 2 });
});

test('counters add up without a read, and can be deleted', async () => {
  const [first, second] = await twoStores();
  await Promise.all(
    Array.from({ length: 600 }, (_, n) =>
      (n % 2 ? first : second).transact(async (transaction) => {
        transaction.add(tallies, 'all', 2);
        transaction.add(tallies, 'all', -1);
        transaction.add(tallies, `third:${n % 3}`, 1);
        transaction.set(pens, `last:${n % 100}`, { sheep: n });
      }),
    ),
  );
  await first.transact(async (transaction) => {
    transaction.delete(tallies, 'third:0');
    transaction.delete(tallies, 'third:1');
    transaction.add(tallies, 'third:1', 5);
  });
  expect(Object.fromEntries(await first.counts(tallies))).toEqual({
    all: 600,
    'third:1': 5,
    'third:2': 200,
  });
  expect(first.calls.reads).toBe(0);
});

test('fields that the schema does not know survive, and no change commits nothing', async () => {
  const [store] = await twoStores();
  const text = (sheep) => `{"version":2,"sheep":${sheep},"dog":{"name":"'$1\\\\\\u0000 🐕"}}`;
  await store.database.commit([{ table: 'pens', key: "o'clock", text: text(1) }]);
  await count(store, "o'clock");
  await store.transact(async (transaction) =>
    transaction.set(pens, "o'clock", (await transaction.get(pens, "o'clock"))!),
  );
  expect(await dump(store.database)).toEqual({ "pens/o'clock": text(2) });
  expect(store.calls.commits).toBe(1);
});

test('work that throws stores nothing, and holds up nobody', async () => {
  const [store] = await twoStores();
  const earlier = count(store, 'a');
  const failing = store.transact(async (transaction) => {
    transaction.set(pens, 'b', { sheep: 99 });
    await Promise.all([transaction.get(pens, 'a'), Promise.reject(new Error('halfway'))]);
  });
  await expect(failing).rejects.toThrow('halfway');
  await Promise.all([earlier, count(store, 'a', 'b')]);
  expect([await sheepIn(store, 'a'), await sheepIn(store, 'b')]).toEqual([2, 1]);
});

test('a fault is an error and never an empty result, and spares the rest of its batch', async () => {
  const [store] = await twoStores();
  await runSql(store.database, 'ALTER TABLE jeepsheep_fields RENAME TO away');
  const fields = { ...pens, name: 'fields' };
  const write = (table, key) =>
    store.transact(async (transaction) => transaction.set(table, key, { sheep: 1 }));
  const results = await Promise.allSettled([
    store.get(fields, 'a'),
    store.keys(fields),
    write(fields, 'a'),
    store.get(pens, 'b'),
    write(pens, 'a'),
  ]);
  expect(results).toMatchObject([
    ...Array.from({ length: 3 }, () => ({ reason: expect.any(StoreUnavailable) })),
    { status: 'fulfilled' },
    { status: 'fulfilled' },
  ]);
  expect(await sheepIn(store, 'a')).toBe(1);
});

test('listings are in byte order across pages, and a health probe leaves nothing', async () => {
  const [store] = await twoStores();
  expect(await store.health.diagnose()).toBeUndefined();
  expect(await dump(store.database)).toEqual({});
  const many = Array.from({ length: 1001 }, (_, n) => `n:${n}`).sort();
  const odd = ['a:', 'a:%', 'a:B', 'a:_', 'a:a', 'a:é', 'a:🐑'];
  await store.transact(async (transaction) => {
    for (const key of ['A:', 'a', 'a;', ...odd, ...many]) transaction.set(pens, key, { sheep: 1 });
  });
  expect(await store.keys(pens, { prefix: 'a:' })).toEqual(odd);
  expect(await store.keys(pens, { prefix: 'a:', after: 'A' })).toEqual(odd);
  expect(await store.keys(pens, { prefix: 'a:', after: 'a:B', limit: 2 })).toEqual(['a:_', 'a:a']);
  expect(await store.keys(pens, { prefix: 'n:' })).toEqual(many);
  expect(await store.keys(pens, { after: 'b', limit: 700 })).toEqual(many.slice(0, 700));

  await store.database.commit([{ table: 'pens', key: 'a:B', text: 'damaged' }]);
  expect(await store.search(pens, /damaged|^n:999 /)).toEqual(['a:B', 'n:999']);
  expect((await store.list(pens, { prefix: 'a:' })).map(([key]) => key)).toEqual(
    odd.filter((key) => key !== 'a:B'),
  );
  expect(await store.keys(pens, { prefix: 'a:' })).toEqual(odd);
});

describe('SQLite', () => {
  test('reads every record through keyv, and writes it as keyv does', async () => {
    const [store] = await twoStores([], newSqliteUrl());
    await count(store, 'a');
    // Only keyv's own statements set the column `expires`, or heed it.
    await runSql(store.database, 'UPDATE jeepsheep_pens SET expires = 9e15');
    await count(store, 'a');
    expect(await runSql(store.database, 'SELECT expires FROM jeepsheep_pens')).toEqual([
      { expires: null },
    ]);
    expect(store.calls).toEqual({ reads: 2, commits: 2 });
    await runSql(store.database, 'UPDATE jeepsheep_pens SET expires = 1');
    expect(await sheepIn(store, 'a')).toBeUndefined();
  });

  test('a backup that has ended does not keep the log from being emptied', async () => {
    const url = newSqliteUrl();
    await withDatabase(url, ['installation', 'pens'], async (database) => {
      await database.commit([{ table: 'pens', key: 'a', text: '{}' }]);
      await dump(database);
      await database.commit([{ table: 'pens', key: 'a', text: null }]);
    });
    expect(statSync(`${sqlitePath(url)}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  });

  test('reads while a commit waits for a lock, and sees fresh data afterwards', async () => {
    const [store] = await twoStores([], newSqliteUrl());
    await count(store, 'a');
    let waiting: Promise<void> | undefined;
    await store.database.isolated('write', async (query) => {
      await query(`UPDATE jeepsheep_pens SET value = '{"version":2,"sheep":10}'`);
      waiting = count(store, 'a');
      await delay(30);
      expect(await sheepIn(store, 'a')).toBe(1);
    });
    await waiting;
    expect(await sheepIn(store, 'a')).toBe(11);
  });

  test('is at least 3.51.3, before which a second process could make it lose commits', async () => {
    const [store] = await twoStores([], newSqliteUrl());
    const [{ version }] = await runSql(store.database, 'SELECT sqlite_version() AS version');
    expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  });

  test.each([
    ['sqlite://~/bot.sqlite', join(homedir(), 'bot.sqlite')],
    ['sqlite://~old/bot.sqlite', join(process.cwd(), '~old/bot.sqlite')],
  ])('finds %s', (url, path) => expect(sqlitePath(url)).toBe(path));

  test.each(['sqlite:///C:/bots/x.sqlite', 'sqlite://C:\\bots\\x.sqlite'])(
    'finds %s on Windows',
    (url) => expect(sqlitePath(url, win32)).toBe('C:\\bots\\x.sqlite'),
  );

  test('says so if a folder is at its path', async () => {
    const opening = withDatabase(`sqlite://${newFolder()}`, [], async () => {});
    await expect(opening).rejects.toThrow(/it is a folder. Docker.*mount the folder/);
  });
});
