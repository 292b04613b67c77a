// The thread that reads. It has its own connection, so no read waits for the disk to sync.
import { KeyvSqlite, type SqliteDriver } from '@keyv/sqlite';
import { Keyv } from 'keyv';
import {
  TABLE_PREFIX,
  selectPage,
  sqlName,
  type Address,
  type Range,
  type Row,
} from '../database.ts';
import { Connection } from './connection.ts';
import { answerCalls, plainError } from './thread.ts';

export type Listing = [table: string, range: Range];

const opened = new Map<number, { connection: Connection; tables: Map<string, Keyv<string>> }>();

/** Records pass through keyv as text, because a conditional write compares exactly what was read. */
const serialization = {
  stringify: (entry: unknown): string => (entry as { value: string }).value,
  parse: <Entry>(value: string): Entry => ({ value }) as Entry,
};

/** Never listen for `error` on the result: keyv would then report a failed read as a missing key. */
async function openTable(connection: Connection, name: string): Promise<Keyv<string>> {
  const driver: SqliteDriver = {
    name: 'custom',
    connect: async () => ({
      query: async (sql, ...values) => connection.query(sql, values),
      close: async () => {},
    }),
  };
  const store = new KeyvSqlite({ driver, table: TABLE_PREFIX + name });
  await store.ready;
  return new Keyv<string>({ store, serialization, checkExpired: false });
}

function find(id: number): NonNullable<ReturnType<typeof opened.get>> {
  const found = opened.get(id);
  if (!found) throw new Error('the database is closed');
  return found;
}

async function readOne(id: number, { table, key }: Address): Promise<string | null> {
  const keyv = find(id).tables.get(table);
  if (!keyv) throw new Error(`no such table: ${table}`);
  return (await keyv.get(key)) ?? null;
}

async function listOne(id: number, [table, range]: Listing): Promise<Row[]> {
  return find(id).connection.query(...selectPage(sqlName('main', table), range));
}

const reader = {
  /** keyv creates the tables that are missing. */
  async open(id: number, path: string, names: string[]): Promise<void> {
    const connection = new Connection(path);
    const tables = new Map<string, Keyv<string>>();
    opened.set(id, { connection, tables });
    // The writer's first commit syncs the new tables too.
    connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    for (const name of names) tables.set(name, await openTable(connection, name));
  },

  read: (id: number, addresses: Address[]): Promise<(string | null | Error)[]> =>
    Promise.all(addresses.map((address) => readOne(id, address).catch(plainError))),

  list: (id: number, listings: Listing[]): Promise<(Row[] | Error)[]> =>
    Promise.all(listings.map((listing) => listOne(id, listing).catch(plainError))),

  close(id: number): void {
    opened.get(id)?.connection.close();
    opened.delete(id);
  },
};

export type Reader = typeof reader;
answerCalls(reader);
