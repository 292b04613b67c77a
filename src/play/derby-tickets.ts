import { COUNTDOWN_SECONDS, pickOf, secondOf, withPick } from '../../commands/race/derby-rules.ts';
import { pickOutcome, raceOf, type Lane } from '../../commands/race/rules.ts';
import { newPlayer, type Derby, type Player } from './records.ts';
import { UnreadableRecord } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Request, Services } from './command.ts';
import { score } from './scores.ts';
import * as records from './records.ts';

export const DERBY = 'derby';

/** A spent ticket still leads deletion to its pick, which is kept until the result is shown. */
const SPENT_TICKET_LIFE_MS = 20 * 60_000;
/** Few enough that other players' games get their turn on the server's boards. */
const CREDITED_AT_ONCE = 50;

interface Pick {
  playerId: string;
  lane: Lane;
  madeAt: number;
}

interface Placing {
  /** Missing if the channel has had another since. */
  derby?: Derby;
  isPlaced: boolean;
}

/** One player's damaged record must not hold up the rest of a crowd. */
async function readCrowd(
  transaction: Transaction,
  ids: string[],
): Promise<Map<string, Player | UnreadableRecord>> {
  const crowd = new Map<string, Player | UnreadableRecord>();
  for (const id of ids.toSorted()) {
    try {
      crowd.set(id, (await transaction.get(records.players, id)) ?? newPlayer());
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      crowd.set(id, error);
    }
  }
  return crowd;
}

/** Picks that arrive together are saved together, so a crowd waits for the disk only once. */
export async function placePick(
  { player: playerId, channel }: Request,
  id: string,
  lane: Lane,
  { store, clock }: Services,
): Promise<Placing> {
  const pick = { playerId, lane, madeAt: clock.now() };
  const placing = await store.transactTogether(`${channel}:${id}`, pick, (transaction, picks) =>
    placePicks(transaction, channel, id, picks),
  );
  if (placing instanceof UnreadableRecord) throw placing;
  return placing;
}

async function placePicks(
  transaction: Transaction,
  channel: string,
  id: string,
  picks: Pick[],
): Promise<(Placing | UnreadableRecord)[]> {
  const crowd = await readCrowd(
    transaction,
    picks.map(({ playerId }) => playerId),
  );
  let derby = await transaction.get(records.derbies, channel);

  return picks.map(({ playerId, lane, madeAt }) => {
    const player = crowd.get(playerId) ?? newPlayer();
    if (player instanceof UnreadableRecord) return player;
    if (derby?.id !== id) return { isPlaced: false };
    if (derby.closed || secondOf(derby, madeAt) >= COUNTDOWN_SECONDS)
      return { derby, isPlaced: false };

    player.tickets = player.tickets.filter(
      ({ spent, issuedAt }) => !spent || madeAt < issuedAt + SPENT_TICKET_LIFE_MS,
    );
    if (!player.tickets.some((ticket) => ticket.derby === id)) {
      player.tickets.push({ channel, derby: id, issuedAt: madeAt, spent: false });
    }
    derby = withPick(derby, playerId, lane);
    transaction.set(records.players, playerId, player);
    transaction.set(records.derbies, channel, derby);
    return { derby, isPlaced: true };
  });
}

/** Spends each picker's ticket, so doing this again after a crash credits only the rest. */
export async function creditPickers(derby: Derby, services: Services): Promise<void> {
  const pickers = derby.picks.flat();
  for (let first = 0; first < pickers.length; first += CREDITED_AT_ONCE) {
    await services.store.transact(async (transaction) => {
      const crowd = await readCrowd(transaction, pickers.slice(first, first + CREDITED_AT_ONCE));
      for (const [playerId, player] of crowd) {
        if (player instanceof UnreadableRecord) {
          services.log.error({ err: player }, 'A derby picker could not be credited.');
          continue;
        }
        const pick = pickOf(derby, playerId);
        const ticket = player.tickets.find((each) => each.derby === derby.id && !each.spent);
        if (!ticket || pick === undefined) continue;
        ticket.spent = true;
        const outcome = pickOutcome(raceOf(derby), pick);
        await score(
          transaction,
          { playerId, player, kind: DERBY, server: derby.server, outcome },
          services,
        );
        transaction.set(records.players, playerId, player);
      }
    });
  }
}
