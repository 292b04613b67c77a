import * as z from 'zod';
import { defineTable, ifUnreadable } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';
import { count, matchSchema } from './match.ts';

const stats = z.object({
  played: count,
  wins: count,
  results: z.object({ count, sum: count, lowest: count, highest: count }).optional(),
  streak: z.object({ lastDay: count, length: count, longest: count }).optional(),
});

const player = z.object({
  /** The latest ranked and the latest practice match of each one-player game. */
  matches: z.array(matchSchema),
  /** The ids of the shared matches that name this player, so that deletion can find them. */
  joined: z.array(z.string()),
  /** Those of them that may be by invitation, so that a look for a duel reads no crowd's match. */
  invited: z.array(z.string()),
  /** The remembered options of each game. */
  options: z.record(z.string(), z.record(z.string(), z.string())),
  stats: z.record(z.string(), stats),
  /** The servers on whose boards they may be, each with the name that it last showed for them. */
  servers: z.record(z.string(), z.string()),
});

export type Stats = z.infer<typeof stats>;
export type Player = z.infer<typeof player>;

export const players = defineTable('players', 3, player);

export function newPlayer(): Player {
  return { matches: [], joined: [], invited: [], options: {}, stats: {}, servers: {} };
}

export function leaveMatches(player: Player, isGone: (id: string) => boolean): void {
  player.joined = player.joined.filter((id) => !isGone(id));
  player.invited = player.invited.filter((id) => !isGone(id));
}

/** The player's record, which is saved with whatever the caller changes in it. */
export async function editPlayer(transaction: Transaction, id: string): Promise<Player> {
  const player = (await transaction.get(players, id)) ?? newPlayer();
  transaction.set(players, id, player);
  return player;
}

/** Reads a crowd in one round trip. A damaged record is reported when it is needed, and not here. */
export async function readPlayers(transaction: Transaction, ids: string[]): Promise<void> {
  await Promise.all(ids.map((id) => transaction.get(players, id).catch(ifUnreadable)));
}
