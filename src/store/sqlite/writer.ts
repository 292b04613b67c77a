// The thread that writes, and so the only one that waits for the disk to sync.
import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { PATIENCE_MS, sqlName, type Row, type Write } from '../database.ts';
import { Connection } from './connection.ts';
import { answerCalls, plainError } from './thread.ts';

const LOCK_RETRY_MS = 10;
const FILE_CHECK_MS = 1000;
/** A scrub holds commits up for three syncs, so only deleted personal data gets a prompt one. */
const ROUTINE_SCRUB_MS = 30_000;
const PROMPT_SCRUB_MS = 2000;
const SCRUB_RETRY_MS = 500;

/** That is 40 MB, which few bots write between scrubs, so most pay for no other checkpoint. */
const MOST_LOG_PAGES = 10_000;

class WritableFile {
  readonly #path: string;
  readonly #connection: Connection;
  readonly #identity: string;
  #checkedAt = 0;
  #nextScrub: { at: number; timer: NodeJS.Timeout } | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#connection = new Connection(path);
    this.#connection.exec(`
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      PRAGMA wal_autocheckpoint = ${MOST_LOG_PAGES};
      PRAGMA busy_timeout = ${LOCK_RETRY_MS};
    `);
    this.#identity = identify(path);
    // The last process may have been killed just after a deletion.
    this.scrubWithin(PROMPT_SCRUB_MS);
  }

  /** The commits share one transaction, and so one sync. A fault fails only those that meet it. */
  async commit(commits: Write[][]): Promise<(boolean | Error)[]> {
    this.#checkFile();
    await this.#begin();
    let results: boolean[] | undefined;
    try {
      results = commits.map((writes) => this.#apply(writes));
      this.#connection.exec('COMMIT');
      this.scrubWithin(ROUTINE_SCRUB_MS);
      return results;
    } catch (error) {
      this.#connection.rollBack();
      if (results || commits.length === 1) throw error;
    }
    const singly: (boolean | Error)[] = [];
    for (const writes of commits)
      singly.push(...(await this.commit([writes]).catch((error) => [plainError(error)])));
    return singly;
  }

  scrubWithin(ms: number): void {
    const at = performance.now() + ms;
    if (this.#nextScrub && this.#nextScrub.at <= at) return;
    clearTimeout(this.#nextScrub?.timer);
    const timer = setTimeout(() => {
      this.#nextScrub = undefined;
      if (!this.#scrub()) this.scrubWithin(SCRUB_RETRY_MS);
    }, ms);
    this.#nextScrub = { at, timer };
  }

  close(): void {
    clearTimeout(this.#nextScrub?.timer);
    // There is no later try, and `jeepsheep forget` may be running beside a busy bot.
    this.#connection.exec(`PRAGMA busy_timeout = ${SCRUB_RETRY_MS}`);
    this.#scrub();
    this.#connection.close();
  }

  /** The wait is not left to SQLite, which would hold up every database on this thread. */
  async #begin(): Promise<void> {
    for (const deadline = performance.now() + PATIENCE_MS; ; await delay(LOCK_RETRY_MS)) {
      try {
        return this.#connection.exec('BEGIN IMMEDIATE');
      } catch (error) {
        const isLocked = (error as Error).message.includes('database is locked');
        if (!isLocked || performance.now() > deadline) throw error;
      }
    }
  }

  #apply(writes: Write[]): boolean {
    if (!writes.every((write) => this.#isAsExpected(write))) return false;
    for (const { table, key, text, add } of writes) {
      const sql = statementsFor(table);
      if (add !== undefined) this.#connection.query(sql.add, [key, String(add)]);
      else if (text === null) this.#connection.query(sql.delete, [key]);
      else if (text !== undefined) this.#connection.query(sql.put, [key, text]);
    }
    return true;
  }

  #isAsExpected({ table, key, expected }: Write): boolean {
    if (expected === undefined) return true;
    const [row] = this.#connection.query<Row>(statementsFor(table).read, [key]);
    return (row?.value ?? null) === expected;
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

  /** Empties the write-ahead log, which still holds the old text of whatever was deleted. */
  #scrub(): boolean {
    try {
      const [result] = this.#connection.query<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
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

type Statements = Record<'read' | 'put' | 'add' | 'delete', string>;
const statements = new Map<string, Statements>();

function statementsFor(table: string): Statements {
  let found = statements.get(table);
  if (!found) {
    const name = sqlName('main', table);
    const upsert = `INSERT INTO ${name} (key, value) VALUES ($1, $2) ON CONFLICT (key, namespace) DO UPDATE SET value =`;
    found = {
      read: `SELECT value FROM ${name} WHERE key = $1`,
      put: `${upsert} excluded.value`,
      add: `${upsert} value + excluded.value`,
      delete: `DELETE FROM ${name} WHERE key = $1`,
    };
    statements.set(table, found);
  }
  return found;
}

const opened = new Map<number, WritableFile>();

const writer = {
  open: (id: number, path: string): void => void opened.set(id, new WritableFile(path)),

  commit(id: number, commits: Write[][]): Promise<(boolean | Error)[]> {
    const file = opened.get(id);
    if (!file) throw new Error('the database is closed');
    return file.commit(commits);
  },

  scrub: (id: number): void => opened.get(id)?.scrubWithin(PROMPT_SCRUB_MS),

  close(id: number): void {
    opened.get(id)?.close();
    opened.delete(id);
  },
};

export type Writer = typeof writer;
answerCalls(writer);
