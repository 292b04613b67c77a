import type { Pool } from 'pg';
import { TABLE_PREFIX, sqlName } from '../database.ts';
import { TAKE_TURN } from './commit.ts';

/**
 * Creates only the tables that are missing, and resolves to whether all of them were. Even
 * `IF NOT EXISTS` needs the right to create, and can wait behind a backup.
 */
export async function createMissingTables(pool: Pool, tables: string[]): Promise<boolean> {
  const { rows } = await pool.query<{ tablename: string }>(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  );
  const present = new Set(rows.map(({ tablename }) => tablename));
  const missing = tables.filter((table) => !present.has(TABLE_PREFIX + table));
  if (missing.length > 0) await pool.query([TAKE_TURN, ...missing.map(createSql)].join(';'));
  return missing.length === tables.length;
}

/** `namespace` is unused. The tables of version 1.0 have it in their index, and one shape serves all. */
function createSql(table: string): string {
  const name = sqlName('public', table);
  return `
    CREATE TABLE IF NOT EXISTS ${name} (key text COLLATE "C" NOT NULL, value text, namespace text);
    CREATE UNIQUE INDEX IF NOT EXISTS "${TABLE_PREFIX}${table}_key_namespace_idx"
      ON ${name} (key, COALESCE(namespace, ''))`;
}
