import { addScore } from '../../src/boards/index.ts';
import { newPlayer, players } from '../../src/records/player.ts';
import { dayOf } from '../../src/rules/calendar.ts';
import type { Player, Server } from '../../src/sandbox/stand-in/index.ts';
import type { Store } from '../../src/store/store.ts';

/** Puts a daily's result on a server's boards, without the time that playing it takes. */
export function scoreDaily(
  store: Store,
  server: Pick<Server, 'id'>,
  { id, name }: Pick<Player, 'id' | 'name'>,
  points: number,
  now: number,
) {
  return store.transact(async (transaction) => {
    const player = (await transaction.get(players, id)) ?? newPlayer();
    transaction.set(players, id, { ...player, servers: { ...player.servers, [server.id]: name } });
    const day = dayOf(now);
    await addScore(transaction, {
      server: server.id,
      player: id,
      name,
      game: 'daily',
      points,
      now,
      day,
    });
  });
}
