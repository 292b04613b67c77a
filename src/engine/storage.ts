import type { Services } from '../command.ts';
import { matches, playersIn, slotOf, type Match } from '../records/match.ts';
import { newPlayer, players, type Player } from '../records/player.ts';
import { UnreadableRecord } from '../store/table.ts';
import type { Reader, Transaction } from '../store/transaction.ts';

/** What the steps of one transaction share. */
export interface Context extends Services {
  transaction: Transaction;
  now: number;
}

/** The spread comes last, because V8 makes a new class for each object that begins with one and grows. */
function contextOf(services: Services, transaction: Transaction, now: number): Context {
  return { transaction, now, ...services };
}

export function transact<Result>(
  services: Services,
  now: number,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return services.store.transact((transaction) => work(contextOf(services, transaction, now)));
}

/** Enough to find a match. */
export type Place = Pick<Match, 'owner' | 'id'>;

export async function findMatch(reader: Reader, { owner, id }: Place): Promise<Match | undefined> {
  if (owner === undefined) return reader.get(matches, id);
  return (await reader.get(players, owner))?.matches.find((match) => match.id === id);
}

/** The player's record, which is saved with whatever the caller changes in it. */
export async function editPlayer(transaction: Transaction, id: string): Promise<Player> {
  const player = (await transaction.get(players, id)) ?? newPlayer();
  transaction.set(players, id, player);
  return player;
}

export async function saveMatch(match: Match, { transaction }: Context): Promise<void> {
  if (match.owner === undefined) return transaction.set(matches, match.id, match);
  const player = await editPlayer(transaction, match.owner);
  if (player.matches.includes(match)) return;
  player.matches = [...player.matches.filter((other) => slotOf(other) !== slotOf(match)), match];
}

/** Saves a change to a match's state that is no move, so its turn stays and its buttons still work. */
export function amendState<State extends object>(
  match: Match,
  change: Partial<State>,
  context: Context,
): Promise<void> {
  return saveMatch({ ...match, state: { ...(match.state as State), ...change } }, context);
}

/** Notes a shared match in the record of a player whom its new state names for the first time. */
export async function join(
  match: Match,
  state: unknown,
  [id, name]: [id: string, name: string],
  { transaction }: Context,
): Promise<void> {
  if (!match.names || !(id in playersIn(state))) return;
  if (!(id in match.names)) (await editPlayer(transaction, id)).joined.push(match.id);
  match.names[id] = name;
}

interface Visit {
  /** A player whose record the work will probably read. */
  visitor?: string;
  run(transaction: Transaction): Promise<unknown>;
}

/**
 * Runs `work` on a match in a transaction. Those who arrive at a shared match together share one,
 * in order of arrival, so a crowd waits for the database only once.
 */
export async function withMatch<Result>(
  place: Place,
  { visitor, now }: { visitor?: string; now: number },
  services: Services,
  work: (match: Match | undefined, context: Context) => Promise<Result>,
): Promise<Result> {
  const run = async (transaction: Transaction): Promise<Result> =>
    work(await findMatch(transaction, place), contextOf(services, transaction, now));
  if (place.owner !== undefined) return services.store.transact(run);

  const result = await services.store.transactTogether<Visit, unknown>(
    place.id,
    { visitor, run },
    async (transaction, visits) => {
      const visitors = visits.flatMap((visit) => visit.visitor ?? []);
      await Promise.all([transaction.get(matches, place.id), readPlayers(transaction, visitors)]);
      const results: unknown[] = [];
      for (const visit of visits) results.push(await visit.run(transaction).catch(ifUnreadable));
      return results;
    },
  );
  if (result instanceof UnreadableRecord) throw result;
  return result as Result;
}

/** Reads a crowd in one round trip. A damaged record is reported when it is needed, and not here. */
export async function readPlayers(transaction: Transaction, ids: string[]): Promise<void> {
  await Promise.all(ids.map((id) => transaction.get(players, id).catch(ifUnreadable)));
}

/** For `catch`, where one damaged record must not hold up the others. */
export function ifUnreadable(error: unknown): UnreadableRecord {
  if (error instanceof UnreadableRecord) return error;
  throw error;
}
