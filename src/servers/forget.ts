import { forgetServer } from '../boards/index.ts';
import { animations } from '../records/animation.ts';
import { channels, matches } from '../records/match.ts';
import { leaveMatches, players, type Player } from '../records/player.ts';
import { agenda, schedules } from '../records/schedule.ts';
import type { Store } from '../store/store.ts';
import { UnreadableRecord, type Table } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';

const AT_ONCE = 100;

export interface Erased {
  players: Set<string>;
  /** How many records could not be read, and so may still mention the server. */
  unreadable: number;
}

/** Takes a server out of every record. If it is cut short, running it again finishes the job. */
export async function eraseServer(store: Store, server: string): Promise<Erased> {
  const erased = { players: new Set<string>(), unreadable: 0 };

  async function sweep<Value>(
    table: Table<Value>,
    edit: (record: Value, key: string, transaction: Transaction) => void,
  ): Promise<void> {
    const visit = (key: string): Promise<void> =>
      store
        .transact(async (transaction) => {
          const record = await transaction.get(table, key);
          if (record !== undefined) edit(record, key, transaction);
        })
        .catch((error: unknown) => {
          if (!(error instanceof UnreadableRecord)) throw error;
          erased.unreadable++;
        });
    const keys = await store.keys(table);
    while (keys.length > 0) await Promise.all(keys.splice(0, AT_ONCE).map(visit));
  }

  // This comes first, so that no game night starts during the sweeps.
  const due = (await store.keys(agenda)).filter((key) => key.endsWith(`:${server}`));
  await store.transact(async (transaction) => {
    transaction.delete(schedules, server);
    for (const key of due) transaction.delete(agenda, key);
  });

  const theirMatches = new Set<string>();
  // They are stopped first, so that nobody joins one or is paid by it during the other sweeps.
  await sweep(matches, (match, id, transaction) => {
    if (!match.servers.includes(server)) return;
    theirMatches.add(id);
    const ending = { gaveUp: false, payouts: {}, isCounted: true, cancelled: 'calledOff' as const };
    transaction.set(matches, id, { ...match, turn: match.turn + 1, ending });
  });
  await sweep(players, (player, id, transaction) => {
    if (!leave(player, server, theirMatches)) return;
    transaction.set(players, id, player);
    erased.players.add(id);
  });
  await sweep(animations, (animation, key, transaction) => {
    if (animation.server === server) transaction.delete(animations, key);
  });
  await sweep(channels, ({ match }, key, transaction) => {
    if (theirMatches.has(match)) transaction.delete(channels, key);
  });
  await store.transact(async (transaction) => {
    for (const id of theirMatches) transaction.delete(matches, id);
  });
  await forgetServer(store, server);
  return erased;
}

/** A player keeps their own games and stats, which then belong to no server. */
function leave(player: Player, server: string, theirMatches: Set<string>): boolean {
  const before = JSON.stringify(player);
  delete player.servers[server];
  leaveMatches(player, (id) => theirMatches.has(id));
  for (const match of player.matches) {
    if (match.servers.at(-1) === server) delete match.channel;
    match.servers = match.servers.filter((other) => other !== server);
  }
  return JSON.stringify(player) !== before;
}
