import type { Pool } from 'pg';
import { TABLE_PREFIX, sqlName } from '../database.ts';
import { TAKE_TURN } from './commit.ts';

/**
 * A publication forbids updates to a table with no replica identity. And hosted databases grant
 * every new table to their web roles by default, so such grants are taken back. The bot's limited
 * role is spared, which can log in and has exactly the four rights that it needs.
 */
const SECURE_OWN_TABLES = `DO $$ DECLARE own record; other text; BEGIN
  FOR own IN SELECT * FROM pg_class WHERE relnamespace = 'public'::regnamespace
    AND relkind = 'r' AND starts_with(relname, '${TABLE_PREFIX}') AND pg_has_role(relowner, 'USAGE')
  LOOP
    IF own.relreplident = 'd' THEN
      EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', own.oid::regclass);
    END IF;
    FOR other IN SELECT coalesce(quote_ident(rolname), 'PUBLIC')
      FROM aclexplode(own.relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
      WHERE grantee <> own.relowner AND (grantee = 0 OR grantee IN (
        SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl WHERE defaclobjtype = 'r'))
      GROUP BY rolname, rolcanlogin HAVING rolcanlogin IS NOT TRUE
        OR array_agg(DISTINCT privilege_type) <> '{DELETE,INSERT,SELECT,UPDATE}'
    LOOP
      EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', own.oid::regclass, other);
    END LOOP;
  END LOOP;
END $$`;

/** Even `IF NOT EXISTS` needs the right to create, and can wait behind a backup, so look first. */
export async function prepareTables(pool: Pool, tables: string[]): Promise<void> {
  const { rows } = await pool.query<{ name: string; fault: string | null }>(`
    SELECT relname AS name, CASE
      WHEN NOT bool_and(has_table_privilege(oid, privilege)) THEN 'this role lacks rights on'
      WHEN bool_or(row_security_active(oid)) THEN 'row-level security hides the rows of' END AS fault
    FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' GROUP BY relname`);
  const faults = new Map(rows.map(({ name, fault }) => [name, fault]));
  const missing = tables.filter((table) => !faults.has(TABLE_PREFIX + table));
  await pool.query([TAKE_TURN, ...missing.map(createSql), SECURE_OWN_TABLES].join(';'));
  const barred = tables.map((table) => TABLE_PREFIX + table).find((name) => faults.get(name));
  if (barred) throw new Error(`${faults.get(barred)} ${barred}`);
}

/** `namespace` is unused. The tables of version 1.0 have it in their index, and one shape serves all. */
function createSql(table: string): string {
  const name = sqlName('public', table);
  return `
    CREATE TABLE IF NOT EXISTS ${name} (key text COLLATE "C" NOT NULL, value text, namespace text);
    CREATE UNIQUE INDEX IF NOT EXISTS "${TABLE_PREFIX}${table}_key_namespace_idx"
      ON ${name} (key, COALESCE(namespace, ''))`;
}
