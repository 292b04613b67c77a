import { pickOf, withPick } from '../../commands/race/derby-rules.ts';
import { withTotal, type Entry } from '../games/leaderboard.ts';
import type { Board, Derby, Playback, Player, Session } from './records.ts';
import type { Store } from '../store/store.ts';
import type { Reader } from '../store/transaction.ts';
import { playbackKey } from './playback.ts';
import { boardKey, lists } from './scores.ts';
import { slotOf } from './seat.ts';
import type { Table } from '../store/table.ts';
import * as records from './records.ts';

/** Every record that mentions a player. Export and deletion share it, so they cannot drift apart. */
interface Traces {
  player?: Player;
  derbies: [string, Derby][];
  boards: [string, Board][];
  playbacks: [string, Playback][];
}

async function findTraces(reader: Reader, playerId: string): Promise<Traces> {
  async function read<Value>(table: Table<Value>, keys: string[]): Promise<[string, Value][]> {
    const found: [string, Value][] = [];
    for (const key of [...new Set(keys)].sort()) {
      const record = await reader.get(table, key);
      if (record) found.push([key, record]);
    }
    return found;
  }

  const player = await reader.get(records.players, playerId);
  const { tickets = [], servers = {}, sessions = [] } = player ?? {};
  const derbies = await read(
    records.derbies,
    tickets.map(({ channel }) => channel),
  );
  const boards = await read(
    records.boards,
    Object.entries(servers).flatMap(([server, { allTime }]) =>
      Object.keys(allTime).map((kind) => boardKey(server, kind)),
    ),
  );
  return {
    player,
    derbies: derbies.filter(([, derby]) => pickOf(derby, playerId) !== undefined),
    boards: boards.filter(([, board]) => lists(board, playerId)),
    playbacks: await read(
      records.playbacks,
      sessions.map((session) => playbackKey(playerId, slotOf(session))),
    ),
  };
}

export function deletePlayer(store: Store, playerId: string): Promise<void> {
  return store.transact(async (transaction) => {
    const { derbies, boards, playbacks } = await findTraces(transaction, playerId);
    transaction.delete(records.players, playerId);
    for (const [key, derby] of derbies)
      transaction.set(records.derbies, key, withPick(derby, playerId));
    for (const [key, { allTime, week, weekly }] of boards) {
      const without = (entries: Entry[]): Entry[] => withTotal(entries, playerId, 0);
      transaction.set(records.boards, key, {
        allTime: without(allTime),
        week,
        weekly: without(weekly),
      });
    }
    for (const [key] of playbacks) transaction.delete(records.playbacks, key);
  });
}

export async function exportPlayer(store: Store, playerId: string): Promise<string> {
  const { player, derbies, boards, playbacks } = await findTraces(store, playerId);
  const pointsOn = (entries: Entry[]): number | undefined =>
    entries.find(([id]) => id === playerId)?.[1];
  const data = {
    userId: playerId,
    ...player,
    sessions: player?.sessions.map(withoutOpenSecrets) ?? [],
    derbyPicks: derbies.map(([channel, derby]) => ({
      channel,
      derby: derby.id,
      lane: pickOf(derby, playerId),
    })),
    leaderboards: boards.map(([board, { allTime, week, weekly }]) => ({
      board,
      allTime: pointsOn(allTime),
      week,
      weekly: pointsOn(weekly),
    })),
    playbacks: playbacks.map(([, playback]) => ({ ...playback, token: undefined })),
  };
  return JSON.stringify(data, undefined, 2);
}

function withoutOpenSecrets(session: Session): object {
  if (session.ending) return session;
  // The seed of a practice game is the player's own text.
  return {
    ...session,
    seed: session.practice ? session.seed : undefined,
    state: withoutSecrets(session.state),
  };
}

export function withoutSecrets(state: unknown): unknown {
  return JSON.parse(
    JSON.stringify(state, (key, value: unknown) => (key === 'secret' ? undefined : value)),
  );
}
