import { onTestFinished } from 'vitest';
import * as z from 'zod';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { defineCounters, defineTable } from '../../src/store/table.ts';
import type { Migration } from '../../src/store/transaction.ts';
import { newDatabaseUrl } from '../support/databases.ts';

export const pens = defineTable('pens', 2, z.object({ sheep: z.int() }));
export const tallies = defineCounters('tallies');

export async function openStore(url: string, migrations: Migration[] = []) {
  const database = await openDatabase(url, ['installation', 'pens', 'tallies', 'fields']);
  onTestFinished(() => database.close());
  const calls = { reads: 0, commits: 0 };
  const store = new Store(
    {
      ...database,
      read: (address) => (calls.reads++, database.read(address)),
      commit: (writes) => (calls.commits++, database.commit(writes)),
    },
    migrations,
  );
  return Object.assign(store, { database, calls });
}

/** Two stores that share nothing but their database, as two processes do. */
export async function twoStores(migrations: Migration[] = [], url?: string) {
  url ??= await newDatabaseUrl();
  return [await openStore(url, migrations), await openStore(url, migrations)] as const;
}

/** Adds a sheep to each pen, reading them one after another. */
export const count = (store: Store, ...keys: string[]) =>
  store.transact(async (transaction) => {
    for (const key of keys) {
      const pen = await transaction.get(pens, key);
      transaction.set(pens, key, { ...pen, sheep: (pen?.sheep ?? 0) + 1 });
    }
  });

export const sheepIn = async (store: Store, key: string) => (await store.get(pens, key))?.sheep;
