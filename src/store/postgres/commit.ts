import { PATIENCE_MS, idOf, sqlName, type Write } from '../database.ts';

/**
 * Commits take turns, as they do in SQLite, so none can deadlock or slip between another's check
 * and its write. The lock is taken and given back within one request, never across the network.
 */
export const TAKE_TURN = `
  SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
  SET LOCAL lock_timeout = ${PATIENCE_MS};
  SELECT pg_advisory_xact_lock(hashtext('jeepsheep'))`;

interface Numbered extends Write {
  commit: number;
}

/** One request that applies the commits in order, and selects the numbers of those it refused. */
export function commitSql(commits: Write[][]): string {
  return [TAKE_TURN, ...intoRounds(commits).map(roundSql)].join(';\n');
}

/** A statement does not see its own writes, so whatever touches one of them starts the next. */
function intoRounds(commits: Write[][]): Numbered[][] {
  const rounds: Numbered[][] = [[]];
  const changed = new Map<string, Write>();
  const clashes = (write: Write): boolean => {
    const earlier = changed.get(idOf(write));
    return earlier !== undefined && (earlier.add === undefined || write.add === undefined);
  };
  commits.forEach((writes, commit) => {
    if (writes.some(clashes)) {
      rounds.push([]);
      changed.clear();
    }
    for (const write of writes) {
      rounds.at(-1)?.push({ commit, ...write });
      if (actionOf(write)) changed.set(idOf(write), write);
    }
  });
  return rounds;
}

type Action = keyof typeof CHANGES;

function actionOf({ text, add }: Write): Action | undefined {
  if (add !== undefined) return 'add';
  if (text === undefined) return undefined;
  return text === null ? 'delete' : 'put';
}

const ON_CONFLICT = `ON CONFLICT (key, COALESCE(namespace, '')) DO UPDATE SET value =`;

const CHANGES = {
  put: (name: string, rows: string): string =>
    `INSERT INTO ${name} (key, value) SELECT key, text FROM ${rows} ${ON_CONFLICT} excluded.value`,
  add: (name: string, rows: string): string =>
    `INSERT INTO ${name} AS old (key, value) SELECT key, sum(add) FROM ${rows} GROUP BY key
     ${ON_CONFLICT} old.value::bigint + excluded.value::bigint`,
  delete: (name: string, rows: string): string =>
    `DELETE FROM ${name} WHERE key = ANY (ARRAY(SELECT key FROM ${rows}))`,
};

function roundSql(writes: Numbered[]): string {
  const checks = new Map<string, string>();
  const changes = new Map<string, string>();
  const rows = writes.map((write) => {
    const { table } = write;
    const name = sqlName('public', table);
    const action = actionOf(write);
    const guarded = write.expected !== undefined;
    if (guarded && !checks.has(table)) {
      checks.set(
        table,
        `SELECT commit FROM writes WHERE "table" = '${table}' AND guarded AND expected
         IS DISTINCT FROM (SELECT value FROM ${name} WHERE key = writes.key FOR UPDATE)`,
      );
    }
    const label = `"${action} ${table}"`;
    if (action && !changes.has(label)) {
      const kept = `kept WHERE "table" = '${table}' AND action = '${action}'`;
      changes.set(label, `, ${label} AS (${CHANGES[action](name, kept)})`);
    }
    return { ...write, action, guarded };
  });
  // A request of several statements takes no parameters. No text can break out of base64.
  const encoded = Buffer.from(JSON.stringify(rows)).toString('base64');
  return `
    WITH writes AS MATERIALIZED (
      SELECT * FROM json_to_recordset(convert_from(decode('${encoded}', 'base64'), 'UTF8')::json)
      AS (commit int, "table" text, key text, guarded bool, expected text, action text, text text, add bigint)
    ),
    refused AS MATERIALIZED (${[...checks.values()].join(' UNION ALL ') || 'SELECT 0 AS commit WHERE false'}),
    kept AS (SELECT * FROM writes WHERE commit NOT IN (SELECT commit FROM refused))
    ${[...changes.values()].join('')}
    SELECT commit FROM refused`;
}
