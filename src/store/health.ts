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
  #hasFailed = false;
  #probe: Promise<string | undefined> | undefined;
  #damagedRead: (() => Promise<unknown>) | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  readonly fail = (error: unknown): never => {
    this.#hasFailed = true;
    throw new StoreUnavailable(error);
  };

  /** Runs a read. One that meets damage is repeated by every probe, which would else miss it. */
  watch<Result>(read: () => Promise<Result>): Promise<Result> {
    return read().catch((error: unknown) => {
      if (isDamage(error)) this.#damagedRead = read;
      return this.fail(error);
    });
  }

  /** What is wrong and what to do, or nothing. However many ask at once, there is one probe. */
  diagnose(): Promise<string | undefined> {
    this.#probe ??= this.#runProbe().finally(() => (this.#probe = undefined));
    return Promise.race([this.#probe, delay(PROBE_PATIENCE_MS, NO_ANSWER, { ref: false })]);
  }

  /** Like `diagnose`, but lets PostgreSQL sleep unless a request has failed since the last probe. */
  async glance(): Promise<string | undefined> {
    return this.#hasFailed || this.#database.schema === 'main' ? this.diagnose() : undefined;
  }

  async #runProbe(): Promise<string | undefined> {
    const probes = Promise.all([this.#database.probe(), this.#damagedRead?.()]);
    const fault = await probes.then(() => (this.#damagedRead = undefined), explainFault);
    this.#hasFailed = fault !== undefined;
    return fault;
  }
}
