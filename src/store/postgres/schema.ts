import type { Pool } from 'pg';
import { TABLE_PREFIX, sqlName } from '../database.ts';
import { TAKE_TURN } from './commit.ts';

/** Even `IF NOT EXISTS` needs the right to create, and can wait behind a backup, so look first. */
export async function createMissingTables(pool: Pool, tables: string[]): Promise<void> {
  const { rows } = await pool.query<{ name: string; usable: boolean }>(`
    SELECT relname AS name, bool_and(has_table_privilege(oid, privilege)) AS usable
    FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' GROUP BY relname`);
  const isUsable = new Map(rows.map(({ name, usable }) => [name, usable]));
  const missing = tables.filter((table) => !isUsable.has(TABLE_PREFIX + table));
  if (missing.length > 0) await pool.query([TAKE_TURN, ...missing.map(createSql)].join(';'));
  const barred = tables.find((table) => isUsable.get(TABLE_PREFIX + table) === false);
  if (barred) throw new Error(`this role lacks rights on ${TABLE_PREFIX}${barred}`);
}

/** `namespace` is unused. The tables of version 1.0 have it in their index, and one shape serves all. */
function createSql(table: string): string {
  const name = sqlName('public', table);
  return `
    CREATE TABLE IF NOT EXISTS ${name} (key text COLLATE "C" NOT NULL, value text, namespace text);
    CREATE UNIQUE INDEX IF NOT EXISTS "${TABLE_PREFIX}${table}_key_namespace_idx"
      ON ${name} (key, COALESCE(namespace, ''))`;
}
