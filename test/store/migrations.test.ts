import { expect, test } from 'vitest';
import * as z from 'zod';
import { examineRecords } from '../../src/store/examine.ts';
import { UnreadableRecord, defineTable, parseStored } from '../../src/store/table.ts';
import type { Migration } from '../../src/store/transaction.ts';
import { dump } from '../support/databases.ts';
import { count, pens, sheepIn, tallies, twoStores } from './tables.ts';

const oldRecord = z.object({ flock: z.int(), pen: z.string().optional() });
const retiredFields = defineTable('fields', 2, z.never());

/** A pen of version 1 splits off a tally, and a retired field moves its flock into a pen. */
const migrations: Migration[] = [
  {
    table: 'pens',
    from: 1,
    async run(old, key, transaction) {
      transaction.add(tallies, 'migrated', 1);
      transaction.set(pens, key, { sheep: parseStored(oldRecord, old, `Pen ${key}`).flock });
    },
  },
  {
    table: 'fields',
    from: 1,
    async run(old, key, transaction) {
      const { flock, pen = key } = parseStored(oldRecord, old, `Field ${key}`);
      const { sheep = 0 } = (await transaction.get(pens, pen)) ?? {};
      transaction.set(pens, pen, { sheep: sheep + flock });
    },
  },
];

async function withOld(records: Record<string, object>) {
  const stores = await twoStores(migrations);
  await stores[0].database.commit(
    Object.entries(records).map(([id, record]) => {
      const [table, key] = id.split('/') as [string, string];
      return { table, key, text: JSON.stringify({ version: 1, ...record }) };
    }),
  );
  return stores;
}

test('every kind of read migrates an old record, once', async () => {
  const [store] = await withOld(
    Object.fromEntries(['a', 'b', 'c', 'd'].map((key) => [`pens/${key}`, { flock: 7 }])),
  );
  expect(
    await Promise.all([
      store.get(pens, 'a'),
      store.consult(pens, 'b'),
      store.transact((transaction) => transaction.consult(pens, 'c')),
      store.list(pens, { prefix: 'd' }).then(([entry]) => entry![1]),
      store.get(pens, 'a'),
    ]),
  ).toEqual(Array.from({ length: 5 }, () => ({ sheep: 7 })));
  expect(await store.counts(tallies)).toEqual([['migrated', 4]]);
});

test('migrations that move records nest, and reads at once in a transaction wait for them', async () => {
  const [store] = await withOld({
    'pens/a': { flock: 1 },
    'fields/x': { flock: 10, pen: 'a' },
    'fields/y': { flock: 100, pen: 'a' },
  });
  expect(
    await store.transact((transaction) =>
      Promise.all(['x', 'y', 'x'].map((key) => transaction.get(retiredFields, key))),
    ),
  ).toEqual([undefined, undefined, undefined]);
  expect(await dump(store.database)).toEqual({
    'pens/a': '{"version":2,"sheep":111}',
    'tallies/migrated': '1',
  });
});

test('two processes drain a table beside players, and leave only what is unreadable', async () => {
  const fields = Array.from({ length: 1200 }, (_, n) => [
    `fields/${n}`,
    { flock: 1, pen: `p${n % 400}` },
  ]);
  const [first, second] = await withOld({ ...Object.fromEntries(fields), 'fields/bad': {} });
  await Promise.all([
    first.migrate('fields'),
    second.migrate('fields'),
    ...Array.from({ length: 10 }, () => count(second, 'p0')),
  ]);
  expect(await first.keys(retiredFields)).toEqual(['bad']);
  expect((await first.list(pens)).map(([, { sheep }]) => sheep)).toEqual([
    13,
    ...Array(399).fill(3),
  ]);
});

test('no part of a failed migration is kept, even by work that goes on without the record', async () => {
  const [store] = await withOld({ 'pens/bad': { flock: 'many' } });
  const error = await store.transact(async (transaction) => {
    transaction.set(pens, 'good', { sheep: 1 });
    return transaction.get(pens, 'bad').catch((caught) => caught);
  });
  expect(error).toBeInstanceOf(UnreadableRecord);
  expect(Object.keys(await dump(store.database))).toEqual(['pens/bad', 'pens/good']);
  expect(await sheepIn(store, 'good')).toBe(1);
});

test('an examination judges old records and counters, and changes nothing', async () => {
  const [{ database }] = await withOld({
    'fields/x': { flock: 1 },
    'pens/bad': { flock: 'many' },
    'pens/newer': { version: 3 },
    'pens/old': { flock: 1 },
    'tallies/bad': {},
  });
  const before = await dump(database);
  const formats = { tables: [pens], counterTables: [tallies], migrations };
  expect(await examineRecords(database, formats)).toEqual({
    records: 5,
    unconverted: 3,
    complaints: [
      'Pen bad is damaged at "flock".',
      'Record newer in pens was written by a newer Jeep Sheep (format 3).',
      'Record bad in tallies is not a whole number.',
    ],
  });
  expect(await dump(database)).toEqual(before);
});
