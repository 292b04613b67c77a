import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { HostError, reasonOf } from '../host-error.ts';
import type { Database } from './database.ts';

const SQLITE_SCHEME = 'sqlite://';

/** No shell expands a `~` that stands inside a URL, so it is done here. */
export function sqlitePath(url: string): string | undefined {
  if (!url.startsWith(SQLITE_SCHEME)) return undefined;
  return resolve(url.slice(SQLITE_SCHEME.length).replace(/^~(?=[/\\])/, homedir));
}

/** Touches nothing yet. Each driver is loaded only by the hosts that use it. */
export async function databaseAt(url: string): Promise<Database> {
  const path = sqlitePath(url);
  return path === undefined
    ? (await import('./postgres/index.ts')).postgresDatabase(url)
    : (await import('./sqlite/index.ts')).sqliteDatabase(path);
}

export async function openDatabase(url: string, tables: string[]): Promise<Database> {
  const path = sqlitePath(url);
  const database = await databaseAt(url);
  try {
    await database.prepare(tables);
    return database;
  } catch (error) {
    await database.close();
    const advice =
      path === undefined
        ? 'Check that PostgreSQL is running, and the host, user, password and name in DATABASE_URL.'
        : `Check that ${path} is a Jeep Sheep database in a folder that this user may write to, or change DATABASE_URL.`;
    throw new HostError(`Could not open the database (${reasonOf(error)}). ${advice}`);
  }
}

export async function withDatabase<Result>(
  url: string,
  tables: string[],
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(url, tables);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
