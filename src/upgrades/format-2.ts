import * as z from 'zod';
import { matches, type Match } from '../records/match.ts';
import { players, type Player } from '../records/player.ts';
import { parseStored, recordName } from '../store/table.ts';
import type { Migration } from '../store/transaction.ts';
import { upgradeDaily } from './puzzles.ts';

const oldMatch = z.object({ game: z.string(), state: z.object({}) });
const oldPlayer = z.object({ matches: z.array(oldMatch) });

/** How a match of each game that has changed is brought up to date. */
const BY_GAME: Record<string, (match: Match) => Match> = {
  daily: upgradeDaily,
};

/** Turns a match as 2.0 kept it into today's. */
export function upgradeMatch(match: Match): Match {
  return BY_GAME[match.game]?.(match) ?? match;
}

export const playersFromFormat2: Migration = {
  table: players.name,
  from: 2,
  async run(old, id, transaction) {
    const player = parseStored(oldPlayer, old, recordName(players.name, id)) as Player;
    transaction.set(players, id, { ...player, matches: player.matches.map(upgradeMatch) });
  },
};

export const matchesFromFormat2: Migration = {
  table: matches.name,
  from: 1,
  async run(old, id, transaction) {
    const match = parseStored(oldMatch, old, recordName(matches.name, id)) as Match;
    transaction.set(matches, id, upgradeMatch(match));
  },
};
