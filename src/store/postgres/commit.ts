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
  action?: Action;
  guarded: boolean;
}

/**
 * Queries to send in one breath. The last applies the commits in order, and selects the numbers of
 * those it refused. PostgreSQL logs the text of a statement that fails but not its parameters, and a
 * query of several statements takes none, so the records go ahead of it into settings.
 */
export function commitQueries(commits: Write[][]): { text: string; values?: string[] }[] {
  const rounds = intoRounds(commits);
  const settings = rounds.map((_, n) => `set_config('jeepsheep.round${n}', $${n + 1}, true) = ''`);
  return [
    { text: 'BEGIN ISOLATION LEVEL READ COMMITTED' },
    { text: `SELECT ${settings.join()}`, values: rounds.map((round) => JSON.stringify(round)) },
    { text: [TAKE_TURN, ...rounds.map(roundSql), 'COMMIT'].join(';\n') },
  ];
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
      const action = actionOf(write);
      rounds.at(-1)?.push({ ...write, commit, action, guarded: write.expected !== undefined });
      if (action) changed.set(idOf(write), write);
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

function roundSql(writes: Numbered[], round: number): string {
  const checks = new Map<string, string>();
  const changes = new Map<string, string>();
  for (const { table, action, guarded } of writes) {
    const name = sqlName('public', table);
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
  }
  return `
    WITH writes AS MATERIALIZED (
      SELECT * FROM json_to_recordset(current_setting('jeepsheep.round${round}')::json)
      AS (commit int, "table" text, key text, guarded bool, expected text, action text, text text, add bigint)
    ),
    refused AS MATERIALIZED (${[...checks.values()].join(' UNION ALL ') || 'SELECT 0 AS commit WHERE false'}),
    kept AS (SELECT * FROM writes WHERE commit NOT IN (SELECT commit FROM refused))
    ${[...changes.values()].join('')}
    SELECT commit FROM refused`;
}
