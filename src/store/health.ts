import { setTimeout as delay } from 'node:timers/promises';
import { explainFault, isDamage } from './advice.ts';
import type { Database } from './database.ts';

const PROBE_PATIENCE_MS = 2000;
const NO_ANSWER = `It took no write within ${PROBE_PATIENCE_MS / 1000} s. Check its disk or its network, and that no other program holds a lock on it.`;

export class StoreUnavailable extends Error {
  override name = 'StoreUnavailable';

  constructor(cause: unknown) {
    super(`The database failed: ${explainFault(cause)}`);
  }
}

export class Health {
  readonly #database: Database;
  #probe: Promise<string | undefined> | undefined;
  #damagedRead: (() => Promise<unknown>) | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Runs a read. One that meets damage is repeated by every probe, which would else miss it. */
  watch<Result>(read: () => Promise<Result>): Promise<Result> {
    return read().catch((error: unknown) => {
      if (isDamage(error)) this.#damagedRead = read;
      throw new StoreUnavailable(error);
    });
  }

  /** What is wrong and what to do, or nothing. However many ask at once, there is one probe. */
  diagnose(): Promise<string | undefined> {
    this.#probe ??= Promise.all([this.#database.probe(), this.#damagedRead?.()])
      .then(() => (this.#damagedRead = undefined), explainFault)
      .finally(() => (this.#probe = undefined));
    return Promise.race([this.#probe, delay(PROBE_PATIENCE_MS, NO_ANSWER, { ref: false })]);
  }
}
