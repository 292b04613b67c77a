// The thread that writes, and so the only one that waits for the disk to sync.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PATIENCE_MS, sqlName, type Write } from '../database.ts';
import { Records } from './records.ts';
import { answerCalls, plainError } from './thread.ts';

const HOUR_MS = 3_600_000;
const LOCK_RETRY_MS = 10;
const FILE_CHECK_MS = 1000;
/** A scrub holds commits up for three syncs, so only deleted personal data gets a prompt one. */
const ROUTINE_SCRUB_MS = 30_000;
const PROMPT_SCRUB_MS = 2000;
const SCRUB_RETRY_MS = 500;

/** That is 40 MB, which few bots write between scrubs, so most pay for no other checkpoint. */
const MOST_LOG_PAGES = 10_000;

export class Writer {
  readonly #path: string;
  readonly #records: Records;
  readonly #identity: string;
  #checkedAt = 0;
  #nextScrub: { at: number; timer: NodeJS.Timeout } | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#records = new Records(path);
    this.#identity = identify(path);
  }

  async open(tables: string[]): Promise<void> {
    await this.#records.openTables(tables);
    this.#records.exec(`
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      PRAGMA wal_autocheckpoint = ${MOST_LOG_PAGES};
      PRAGMA busy_timeout = ${LOCK_RETRY_MS};
    `);
    // The last process may have been killed just after a deletion.
    this.scrub();
  }

  /** The commits share one transaction, and so one sync. A fault fails only those that meet it. */
  async commit(commits: Write[][]): Promise<(boolean | Error)[]> {
    this.#checkFile();
    await this.#execWhenFree('BEGIN IMMEDIATE');
    const results: boolean[] = [];
    try {
      for (const writes of commits) results.push(await this.#apply(writes));
      this.#records.exec('COMMIT');
      this.scrub(ROUTINE_SCRUB_MS);
      return results;
    } catch (error) {
      this.#records.rollBack();
      if (results.length === commits.length || commits.length === 1) throw error;
    }
    const singly: (boolean | Error)[] = [];
    for (const writes of commits)
      singly.push(...(await this.commit([writes]).catch((error) => [plainError(error)])));
    return singly;
  }

  /** Empties the write-ahead log within `ms`. It holds the old text of whatever was deleted. */
  scrub(ms = PROMPT_SCRUB_MS): void {
    const at = performance.now() + ms;
    if (this.#nextScrub && this.#nextScrub.at <= at) return;
    clearTimeout(this.#nextScrub?.timer);
    const timer = setTimeout(() => {
      this.#nextScrub = undefined;
      if (!this.#emptyLog()) this.scrub(SCRUB_RETRY_MS);
    }, ms);
    this.#nextScrub = { at, timer };
  }

  /**
   * `secure_delete` misses the copies of a row that stay behind when pages are rearranged, and only
   * VACUUM removes those. The file's `user_version` holds the hour of the last one.
   */
  async compact(now: number, hours: number): Promise<void> {
    const hour = Math.floor(now / HOUR_MS);
    const last = this.#records.query<{ user_version: number }>('PRAGMA user_version')[0]
      ?.user_version;
    if (last && Math.abs(hour - last) < hours) return;
    // Its copy of the data belongs beside the file. No other folder need be private, or take writes.
    const folder = dirname(this.#path).replaceAll("'", "''");
    if (last) await this.#execWhenFree(`PRAGMA temp_store_directory = '${folder}'; VACUUM`);
    await this.#execWhenFree(`PRAGMA user_version = ${hour}`);
    this.scrub();
  }

  close(): void {
    clearTimeout(this.#nextScrub?.timer);
    // There is no later try, and `jeepsheep forget` may be running beside a busy bot.
    this.#records.exec(`PRAGMA busy_timeout = ${SCRUB_RETRY_MS}`);
    this.#emptyLog();
    this.#records.close();
  }

  /** The wait is not left to SQLite, which would hold up every database on this thread. */
  async #execWhenFree(sql: string): Promise<void> {
    for (const deadline = performance.now() + PATIENCE_MS; ; await delay(LOCK_RETRY_MS)) {
      try {
        return this.#records.exec(sql);
      } catch (error) {
        const isLocked = (error as Error).message.includes('database is locked');
        if (!isLocked || performance.now() > deadline) throw error;
      }
    }
  }

  /** keyv awaits only the synchronous connection, so no other call can slip into the transaction. */
  async #apply(writes: Write[]): Promise<boolean> {
    for (const { table, key, expected } of writes) {
      if (expected === undefined) continue;
      if (((await this.#records.table(table).get(key)) ?? null) !== expected) return false;
    }
    for (const { table, key, text, add } of writes) {
      const keyv = this.#records.table(table);
      if (add !== undefined) this.#records.query(addSql(table), [key, String(add)]);
      else if (text === null) await keyv.delete(key);
      else if (text !== undefined) await keyv.set(key, text);
    }
    return true;
  }

  /** An open file takes writes even after it is deleted, and they are lost when it closes. */
  #checkFile(): void {
    const now = performance.now();
    if (now - this.#checkedAt < FILE_CHECK_MS) return;
    if (identify(this.#path) !== this.#identity) {
      throw new Error(`${this.#path} was deleted or replaced while in use`);
    }
    this.#checkedAt = now;
  }

  #emptyLog(): boolean {
    try {
      const [result] = this.#records.query<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
      return result?.busy === 0;
    } catch {
      // The log keeps every commit meanwhile, and the next commit reports a lasting fault.
      return false;
    }
  }
}

function identify(path: string): string {
  return [path, `${path}-wal`]
    .map((file) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino)
    .join();
}

function addSql(table: string): string {
  return `INSERT INTO ${sqlName('main', table)} (key, value) VALUES ($1, $2)
    ON CONFLICT (key, namespace) DO UPDATE SET value = value + excluded.value`;
}

answerCalls(Writer);
