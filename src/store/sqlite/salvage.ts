import { TABLE_PREFIX, sqlName, type Query, type Row } from '../database.ts';

/** When nothing says where a table ends, this many unreadable row numbers in a row end it. */
const MOST_MISSES = 100_000;

interface Extent {
  total: number;
  last: number;
}

/**
 * Reads the rows of a damaged table whose keys come after `after`, one by one and without the
 * index. Resolves to the number that could not be read, or to a lower bound if the index is
 * damaged too.
 */
export async function salvage(
  query: Query,
  table: string,
  after: string | undefined,
  take: (rows: Row[]) => Promise<void>,
): Promise<number> {
  const name = sqlName('main', table);
  const isWanted = after === undefined ? 'key >= $1' : 'key > $1';
  const values = [after ?? ''];
  const measure = async (source: string): Promise<Extent | undefined> => {
    const sql = `SELECT count(*) AS total, max(+rowid) AS last FROM ${name} ${source} WHERE ${isWanted}`;
    return (await query<Extent>(sql, values).catch(() => []))[0];
  };
  // The index and the table each list the rows, and one damaged page spoils only one of them.
  const extent =
    (await measure(`INDEXED BY "sqlite_autoindex_${TABLE_PREFIX}${table}_1"`)) ??
    (await measure('NOT INDEXED'));

  let saved = 0;
  let failures = 0;
  for (let id = 1, misses = 0; extent ? id <= extent.last : misses < MOST_MISSES; id++) {
    const rows = await query<Row & { rowid: number; wanted: number }>(
      `SELECT rowid, key, value, ${isWanted} AS wanted FROM ${name} WHERE rowid >= $2 LIMIT 1`,
      [...values, String(id)],
    ).catch(() => undefined);
    misses = rows ? 0 : misses + 1;
    if (misses === 1) failures++;
    if (!rows) continue;
    const [row] = rows;
    if (!row) break;
    id = Math.max(id, row.rowid);
    if (!row.wanted) continue;
    await take([{ key: row.key, value: row.value }]);
    saved++;
  }
  return extent ? extent.total - saved : failures;
}
