import type { Logger } from 'pino';
import type { Database } from '../store/database.ts';
import type { Store } from '../store/store.ts';

const WATCH_MS = 20_000;

export function describeEmpty({ location }: Database): string {
  return `${location} is NEW, and has no players yet. If it should have some, check the current folder and DATABASE_URL, and that this disk outlasts a restart.`;
}

export async function logLocation(database: Database, log: Logger): Promise<void> {
  // The playground's log is quiet, and its first start should not look like a fault.
  if (!log.isLevelEnabled('info')) return;
  // A damaged page is no reason to refuse to start, and it shows that the database is not new.
  const players = await database.list('players', { limit: 1 }).catch(() => undefined);
  if (players?.length === 0) log.warn(`The database ${describeEmpty(database)}`);
  else log.info(`The database is ${database.location}.`);
}

/** Logs a fault when it begins and when it ends. Returns how to stop. */
export function watchStore(store: Store, log: Logger): () => void {
  let known: string | undefined;
  async function look(): Promise<void> {
    const fault = await store.health.glance();
    if (fault === known) return;
    if (fault) log.error(`The database is failing: ${fault}`);
    else log.info('The database works again.');
    known = fault;
  }
  const timer = setInterval(() => void look(), WATCH_MS).unref();
  return () => clearInterval(timer);
}
