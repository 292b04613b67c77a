import { dayOf, weekOf } from '../rules/calendar.ts';
import { withTotal } from '../games/leaderboard.ts';
import type { Outcome } from '../rules/outcome.ts';
import { type Board, type Player, type Stats } from './records.ts';
import { UnreadableRecord } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Services } from './command.ts';
import * as records from './records.ts';

export const SCORING_GAMES_A_DAY = 5;
export const ALL_GAMES = 'all';

export interface Result {
  playerId: string;
  player: Player;
  kind: string;
  server: string | undefined;
  outcome: Outcome;
}

export function boardKey(server: string, kind: string): string {
  return `${server}:${kind}`;
}

export function currentStreak(stats: Stats | undefined, today: number): number {
  return stats?.streak && stats.streak.lastDay >= today - 1 ? stats.streak.length : 0;
}

/**
 * Counts a ranked game in `player`, which the caller stores, and on the server's boards.
 * Returns its points, or nothing if it came after the day's scoring games.
 */
export async function score(
  transaction: Transaction,
  result: Result,
  services: Services,
): Promise<number | undefined> {
  const { player, kind, server, outcome } = result;
  const today = dayOf(services.clock.now());
  player.stats[kind] = withOutcome(player.stats[kind] ?? { played: 0, wins: 0 }, outcome);

  if (player.today.day < today) player.today = { day: today, played: {} };
  const playedToday = (player.today.played[kind] ?? 0) + 1;
  player.today.played[kind] = playedToday;
  if (playedToday > SCORING_GAMES_A_DAY) return undefined;

  if (server !== undefined && outcome.points > 0) {
    await addPoints(transaction, result, server, weekOf(outcome.day ?? today), services);
  }
  return outcome.points;
}

function withOutcome(stats: Stats, { won, result, day }: Outcome): Stats {
  const next = { ...stats, played: stats.played + 1, wins: stats.wins + Number(won) };
  if (result !== undefined) {
    const { count = 0, sum = 0, lowest = result, highest = result } = stats.results ?? {};
    next.results = {
      count: count + 1,
      sum: sum + result,
      lowest: Math.min(lowest, result),
      highest: Math.max(highest, result),
    };
  }
  if (day !== undefined) {
    const length = currentStreak(stats, day) + 1;
    next.streak = { lastDay: day, length, longest: Math.max(length, stats.streak?.longest ?? 0) };
  }
  return next;
}

async function addPoints(
  transaction: Transaction,
  { playerId, player, kind, outcome }: Result,
  server: string,
  week: number,
  { log }: Services,
): Promise<void> {
  const totals = (player.servers[server] ??= { allTime: {}, week, weekly: {} });
  if (totals.week < week) Object.assign(totals, { week, weekly: {} });

  for (const name of [ALL_GAMES, kind].sort()) {
    totals.allTime[name] = (totals.allTime[name] ?? 0) + outcome.points;
    if (totals.week === week) totals.weekly[name] = (totals.weekly[name] ?? 0) + outcome.points;

    const key = boardKey(server, name);
    try {
      const board = (await transaction.get(records.boards, key)) ?? {
        allTime: [],
        week,
        weekly: [],
      };
      const entered = withTotals(board, playerId, totals, name);
      if (lists(entered, playerId)) transaction.set(records.boards, key, entered);
    } catch (error) {
      // A board only copies totals, so a damaged one is no reason to refuse the game.
      if (!(error instanceof UnreadableRecord)) throw error;
      log.error({ err: error }, 'A leaderboard was left as it is.');
    }
  }
}

function withTotals(
  board: Board,
  playerId: string,
  totals: Player['servers'][string],
  name: string,
): Board {
  const week = Math.max(board.week, totals.week);
  const weekly = board.week === week ? board.weekly : [];
  return {
    allTime: withTotal(board.allTime, playerId, totals.allTime[name] ?? 0),
    week,
    weekly: totals.week === week ? withTotal(weekly, playerId, totals.weekly[name] ?? 0) : weekly,
  };
}

export function lists({ allTime, weekly }: Board, playerId: string): boolean {
  return [allTime, weekly].some((entries) => entries.some(([id]) => id === playerId));
}
