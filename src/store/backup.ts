import * as z from 'zod';
import { HostError } from '../host-error.ts';
import {
  PAGE_ROWS,
  TABLE_PREFIX,
  pagesOf,
  selectPage,
  sqlName,
  type Database,
  type Query,
  type Row,
} from './database.ts';

const FORMAT_VERSION = 1;
const FORMAT = 'jeepsheep-backup';

const headerLine = z.object({ format: z.literal(FORMAT), version: z.int() });
const recordLine = z.object({
  table: z.string().regex(/^\w+$/),
  key: z.string(),
  value: z.string(),
});
const lastLine = z.object({ records: z.int() });
const bodyLine = z.union([recordLine, lastLine]);

async function storedTables(query: Query, schema: Database['schema']): Promise<string[]> {
  const rows = await query<{ name: string }>(
    schema === 'main'
      ? "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name"
      : "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY name",
  );
  return rows
    .filter(({ name }) => name.startsWith(TABLE_PREFIX))
    .map(({ name }) => name.slice(TABLE_PREFIX.length));
}

/** Every record as of one moment, page by page, exactly as stored: damaged ones are kept too. */
export function readAll(
  database: Database,
  visit: (table: string, rows: Row[]) => Promise<void> | void,
): Promise<void> {
  return database.isolated('read', async (query) => {
    for (const table of await storedTables(query, database.schema)) {
      const name = sqlName(database.schema, table);
      for await (const rows of pagesOf((range) => query<Row>(...selectPage(name, range))))
        if (rows.length > 0) await visit(table, rows);
    }
  });
}

/** JSON lines: a header, the records, and their count, by which a cut-off file is known. */
export async function writeBackup(
  database: Database,
  write: (text: string) => Promise<void>,
): Promise<number> {
  const line = (json: object): string => `${JSON.stringify(json)}\n`;
  let records = 0;
  await write(line({ format: FORMAT, version: FORMAT_VERSION }));
  await readAll(database, (table, rows) => {
    records += rows.length;
    return write(rows.map(({ key, value }) => line({ table, key, value })).join(''));
  });
  await write(line({ records }));
  return records;
}

/** Restores the whole backup into an empty database, or nothing. */
export function restoreBackup(
  database: Database,
  readLines: () => AsyncIterable<string>,
): Promise<number> {
  return database.isolated('write', async (query) => {
    await refuseUnlessEmpty(query, database.schema);
    let page: z.infer<typeof recordLine>[] = [];
    let records = 0;
    let declared: number | undefined;

    for await (const entry of parseBackup(readLines())) {
      const [first] = page;
      if (
        first &&
        ('records' in entry || entry.table !== first.table || page.length === PAGE_ROWS)
      ) {
        await insert(query, sqlName(database.schema, first.table), page);
        records += page.length;
        page = [];
      }
      if ('records' in entry) declared = entry.records;
      else page.push(entry);
    }
    if (declared !== records || page.length > 0) {
      throw new HostError(
        'The backup is incomplete, so nothing was imported. Copy or export it again.',
      );
    }
    return records;
  });
}

async function refuseUnlessEmpty(query: Query, schema: Database['schema']): Promise<void> {
  for (const table of await storedTables(query, schema)) {
    if ((await query(`SELECT key FROM ${sqlName(schema, table)} LIMIT 1`)).length === 0) continue;
    throw new HostError(
      'The database is not empty, so nothing was imported. Point DATABASE_URL at a new one.',
    );
  }
}

async function* parseBackup(
  lines: AsyncIterable<string>,
): AsyncGenerator<z.infer<typeof bodyLine>> {
  let number = 0;
  let hasHeader = false;
  for await (const untrimmed of lines) {
    number++;
    const line = untrimmed.trim();
    if (line === '') continue;
    if (hasHeader) {
      yield parseLine(
        bodyLine,
        line,
        `Line ${number} of the backup is damaged, so nothing was imported. Copy or export it again.`,
      );
      continue;
    }
    const { version } = parseLine(
      headerLine,
      line,
      'That is not a backup. Give a file made by "jeepsheep export", saved as UTF-8.',
    );
    if (version > FORMAT_VERSION)
      throw new HostError('That backup is from a newer Jeep Sheep. Upgrade, then import it.');
    hasHeader = true;
  }
}

function parseLine<Entry>(schema: z.ZodType<Entry>, line: string, complaint: string): Entry {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new HostError(complaint);
  }
}

async function insert(query: Query, table: string, rows: Row[]): Promise<void> {
  const places = rows.map((_, index) => `($${2 * index + 1}, $${2 * index + 2})`);
  const values = rows.flatMap(({ key, value }) => [key, value]);
  await query(`INSERT INTO ${table} (key, value) VALUES ${places.join(', ')}`, values);
}
