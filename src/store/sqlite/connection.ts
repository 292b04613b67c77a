import { DatabaseSync } from '@photostructure/sqlite';
import { PATIENCE_MS } from '../database.ts';

type Driver = InstanceType<typeof DatabaseSync>;
type Statement = ReturnType<Driver['prepare']>;

const MOST_STATEMENTS = 200;

/** A synchronous connection that keeps its prepared statements. */
export class Connection {
  readonly #driver: Driver;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string | URL, readOnly = false) {
    this.#driver = new DatabaseSync(path, { readOnly, timeout: PATIENCE_MS });
  }

  exec(sql: string): void {
    this.#driver.exec(sql);
  }

  /** Takes `$1` for a value, as PostgreSQL does. */
  query<Result>(sql: string, values: unknown[] = []): Result[] {
    let statement = this.#statements.get(sql);
    if (!statement) {
      if (this.#statements.size === MOST_STATEMENTS) this.#statements.clear();
      statement = this.#driver.prepare(sql.replaceAll(/\$(?=\d)/g, '?'));
      this.#statements.set(sql, statement);
    }
    try {
      return statement.all(...(values as string[])) as Result[];
    } catch (error) {
      // A statement that has failed may go on failing after the fault has passed.
      this.#statements.delete(sql);
      throw error;
    }
  }

  /** SQLite has already rolled back after some faults. */
  rollBack(): void {
    if (this.#driver.isTransaction) this.exec('ROLLBACK');
  }

  close(): void {
    // A closed connection keeps its locks until its statements are collected as garbage.
    this.rollBack();
    this.#driver.close();
  }
}
