import { installation } from '../records/installation.ts';
import type { Store } from '../store/store.ts';
import type { Migration } from '../store/transaction.ts';
import { boardsMigration } from './boards.ts';
import { matchesFromFormat2, playersFromFormat2 } from './format-2.ts';
import { playersMigration } from './players.ts';
import { derbiesMigration, playbacksMigration } from './races.ts';

const UPGRADING = 'upgrading';

/** How each record of an older version becomes today's. It happens when the record is first read. */
export const migrations: Migration[] = [
  playersMigration,
  derbiesMigration,
  playbacksMigration,
  boardsMigration,
  playersFromFormat2,
  matchesFromFormat2,
];

/** Empties the retired tables of what was in flight, which nothing else would read. */
export async function upgradeRaces(store: Store): Promise<void> {
  await Promise.all([store.migrate('playbacks'), store.migrate('derbies')]);
}

/**
 * The boards list only upgraded players. Those who led go first, so that the boards are right at
 * once. A note in the store stays until the rest have followed, in case the process is stopped.
 */
export async function upgradeBoards(store: Store): Promise<void> {
  const oldBoards = await store.keys({ name: boardsMigration.table }, { limit: 1 });
  if (oldBoards.length > 0) {
    await store.transact(async (transaction) =>
      transaction.set(installation, UPGRADING, { key: '' }),
    );
    await store.migrate(boardsMigration.table);
  }
  if (!(await store.get(installation, UPGRADING))) return;
  await store.migrate(playersMigration.table);
  await store.transact(async (transaction) => transaction.delete(installation, UPGRADING));
}
