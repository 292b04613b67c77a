import { addScore, renameMember } from '../boards/index.ts';
import type { Request } from '../command.ts';
import type { Payout } from '../records/match.ts';
import type { Player, Stats } from '../records/player.ts';
import type { Outcome } from '../rules/outcome.ts';
import type { Transaction } from '../store/transaction.ts';

/** A streak survives one missed day, or playing once every local day could lose it, far from UTC. */
const LONGEST_GAP_DAYS = 2;

export interface Result {
  id: string;
  /** The caller saves it. */
  player: Player;
  name?: string;
  game: string;
  server?: string;
  outcome: Outcome;
  now: number;
}

export function currentStreak(stats: Stats | undefined, today: number): number {
  const { lastDay = 0, length = 0 } = stats?.streak ?? {};
  return Math.abs(today - lastDay) <= LONGEST_GAP_DAYS ? length : 0;
}

/** Counts a ranked match in the player's stats, and on the server's boards. */
export async function countOutcome(transaction: Transaction, result: Result): Promise<Payout> {
  const { player, game, outcome } = result;
  const stats = (player.stats[game] ??= { played: 0, wins: 0 });
  addToStats(stats, outcome);
  const streak = outcome.day === undefined ? undefined : stats.streak?.length;
  return { ...(await score(transaction, result)), streak };
}

export async function score(transaction: Transaction, result: Result): Promise<Payout> {
  const { id, player, game, server, outcome, now } = result;
  const { points, day } = outcome;
  if (server === undefined) return { points: 0, withheld: 'noServer' };
  const name = (player.servers[server] = result.name || (player.servers[server] ?? ''));
  const entry = { server, player: id, name: name || undefined, game, points, now, day };
  return (await addScore(transaction, entry)) ? { points } : { points: 0, withheld: 'limit' };
}

function addToStats(stats: Stats, { won, result, day }: Outcome): void {
  stats.played++;
  stats.wins += Number(won);
  if (result !== undefined) {
    const results = (stats.results ??= { count: 0, sum: 0, lowest: result, highest: result });
    results.count++;
    results.sum += result;
    results.lowest = Math.min(results.lowest, result);
    results.highest = Math.max(results.highest, result);
  }
  if (day !== undefined && day !== stats.streak?.lastDay) {
    const length = currentStreak(stats, day) + 1;
    const longest = Math.max(length, stats.streak?.longest ?? 0);
    stats.streak = { ...stats.streak, lastDay: day, length, longest };
  }
}

/** Keeps the name that the server shows for the player, in their record and on its boards. */
export async function noteName(
  transaction: Transaction,
  player: Player,
  { server, player: id, people }: Request,
): Promise<void> {
  const name = people[id]?.name;
  if (server === undefined || name === undefined || player.servers[server] === name) return;
  const isKnown = server in player.servers;
  player.servers[server] = name;
  if (isKnown) await renameMember(transaction, server, id, name);
}
