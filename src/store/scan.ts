import { isDamage } from './advice.ts';
import {
  TABLE_PREFIX,
  pagesOf,
  selectPage,
  sqlName,
  type Database,
  type Query,
  type Row,
} from './database.ts';
import { salvage } from './sqlite/salvage.ts';

/** Includes the tables that this version has retired, or has never heard of. */
export async function storedTables(query: Query, schema: Database['schema']): Promise<string[]> {
  const rows = await query<{ name: string }>(
    schema === 'main'
      ? "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name"
      : "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY name",
  );
  return rows
    .filter(({ name }) => name.startsWith(TABLE_PREFIX))
    .map(({ name }) => name.slice(TABLE_PREFIX.length));
}

export interface Scanned {
  records: number;
  /** Present if SQLite met a damaged page: the number of records that could not be saved from it. */
  lost?: number;
}

/** Visits every row as of one moment, page by page and exactly as stored. It writes nothing. */
export function readAll(
  database: Database,
  visit: (table: string, rows: Row[]) => Promise<void> | void,
): Promise<Scanned> {
  const { schema } = database;
  return database.isolated('read', async (query) => {
    const scanned: Scanned = { records: 0 };
    const tables = await storedTables(query, schema);
    if (tables.length === 0) throw new Error('it has no Jeep Sheep tables. Check DATABASE_URL');
    for (const table of tables) {
      let last: string | undefined;
      const take = async (rows: Row[]): Promise<void> => {
        scanned.records += rows.length;
        if (rows.length > 0) await visit(table, rows);
      };
      try {
        const name = sqlName(schema, table);
        for await (const rows of pagesOf((range) => query<Row>(...selectPage(name, range)))) {
          await take(rows);
          last = rows.at(-1)?.key;
        }
      } catch (error) {
        if (schema !== 'main' || !isDamage(error)) throw error;
        scanned.lost = (scanned.lost ?? 0) + (await salvage(query, table, last, take));
      }
    }
    return scanned;
  });
}
