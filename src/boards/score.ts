import { dayOf, weekOf } from '../rules/calendar.ts';
import type { Transaction } from '../store/transaction.ts';
import { Membership, memberKey } from './membership.ts';
import { ALL_TIME, dayPeriod, weekPeriod } from './periods.ts';
import { ALL_GAMES } from './ranks.ts';
import { members } from './tables.ts';
import { countDatedGame, countGame, countPlayer, extendStreak } from './tallies.ts';

export interface Score {
  server: string;
  player: string;
  name?: string;
  game: string;
  points: number;
  gaveUp?: boolean;
  now: number;
  /** Set by a game that belongs to a date. Finishing it also extends the server's streak. */
  day?: number;
}

/**
 * Counts a ranked game. Only a player's first game of a kind on a day scores in a server, and false
 * means that this was a later one. It locks the player's own record alone, so nobody queues.
 */
export async function addScore(transaction: Transaction, score: Score): Promise<boolean> {
  const { server, player, name, game, points, now, day = dayOf(now) } = score;
  const week = weekOf(day);
  const membership = await Membership.open(transaction, server, player);
  const isFirst = !membership.hasPlayed(dayPeriod(day), game);

  // A game that belongs to a date is played once, however often it is offered here.
  if (isFirst || score.day === undefined) countGame(transaction, server, week);
  if (isFirst) {
    if (!membership.hasPlayed(weekPeriod(week))) countPlayer(transaction, server, week);
    for (const period of [ALL_TIME, weekPeriod(week), dayPeriod(day)] as const) {
      for (const board of [ALL_GAMES, game]) membership.add(period, board, points, now);
    }
    await membership.dropOldPeriods();
    if (score.day !== undefined) {
      countDatedGame(transaction, { server, game, day }, points);
      if (!score.gaveUp) await extendStreak(transaction, { server, game, day });
    }
  }
  if (name !== undefined) membership.member.name = name;
  membership.save();
  return isFirst;
}

export async function renameMember(
  transaction: Transaction,
  server: string,
  player: string,
  name: string,
): Promise<void> {
  const key = memberKey(server, player);
  const member = await transaction.get(members, key);
  if (member) transaction.set(members, key, { ...member, name });
}
