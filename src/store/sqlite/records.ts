import { KeyvSqlite, type SqliteDriver } from '@keyv/sqlite';
import { Keyv } from 'keyv';
import { TABLE_PREFIX } from '../database.ts';
import { Connection } from './connection.ts';

/** Records pass through keyv as text, because a conditional write compares exactly what was read. */
const serialization = {
  stringify: (entry: unknown): string => (entry as { value: string }).value,
  parse: <Entry>(value: string): Entry => ({ value }) as Entry,
};

/** A connection with a keyv for each table. Whatever they do is part of its transaction. */
export class Records extends Connection {
  readonly #tables = new Map<string, Keyv<string>>();

  /** keyv creates the tables that are missing. */
  async openTables(names: string[]): Promise<void> {
    const driver: SqliteDriver = {
      name: 'custom',
      connect: async () => ({
        query: async (sql, ...values) => this.query(sql, values),
        close: async () => {},
      }),
    };
    for (const name of names) {
      const store = new KeyvSqlite({ driver, table: TABLE_PREFIX + name });
      await store.ready;
      // With a listener for `error`, keyv would report a failed read as a missing key.
      this.#tables.set(name, new Keyv<string>({ store, serialization, checkExpired: false }));
    }
  }

  table(name: string): Keyv<string> {
    const keyv = this.#tables.get(name);
    if (!keyv) throw new Error(`no such table: ${name}`);
    return keyv;
  }
}
