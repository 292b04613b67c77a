import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { HostError } from '../host-error.ts';
import { restoreBackup, writeBackup } from '../store/backup.ts';
import { sqlitePath, withDatabase } from '../store/open.ts';
import { tableNames } from '../tables.ts';

export async function exportBackup(databaseUrl: string, file: string | undefined): Promise<void> {
  const path = sqlitePath(databaseUrl);
  // Opening it would create it, and a job in the wrong folder would save empty backups for ever.
  if (path !== undefined && !existsSync(path)) {
    throw new HostError(
      `There is no database at ${path}. Run this in the bot's folder, or set DATABASE_URL.`,
    );
  }
  const records = await withDatabase(databaseUrl, tableNames, (database) => {
    const backUp = (write: (text: string) => Promise<void>): Promise<number> =>
      writeBackup(database, write);
    return file === undefined
      ? backUp(promisify<string>(process.stdout.write.bind(process.stdout)))
      : intoFile(file, backUp);
  });
  console.error(`Exported ${records} records.`);
}

/** The file appears whole or not at all, and only its owner may read it. */
async function intoFile(
  file: string,
  backUp: (write: (text: string) => Promise<void>) => Promise<number>,
): Promise<number> {
  if (existsSync(file))
    throw new HostError(`${file} already exists. Give the backup another name.`);
  const partial = `${file}.partial`;
  const handle = await open(partial, 'w', 0o600);
  try {
    const records = await backUp((text) => handle.appendFile(text));
    await handle.sync();
    await rename(partial, file);
    return records;
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}

export async function importBackup(databaseUrl: string, file: string | undefined): Promise<void> {
  if (file === undefined && process.stdin.isTTY)
    throw new HostError('Name the backup: "jeepsheep import FILE".');
  const input = file === undefined ? process.stdin : (await open(file)).createReadStream();
  const records = await withDatabase(databaseUrl, tableNames, (database) =>
    restoreBackup(database, () => createInterface({ input, crlfDelay: Infinity })),
  );
  console.error(`Imported ${records} records.`);
}
