import * as z from 'zod';
import { matches, playersIn, type Match } from '../records/match.ts';
import { players, type Player } from '../records/player.ts';
import { parseStored, recordName } from '../store/table.ts';
import type { Migration } from '../store/transaction.ts';
import { upgradeMeeting } from './meetings.ts';
import { upgradeDaily } from './puzzles.ts';

const oldMatch = z.object({ game: z.string(), state: z.object({}) });
const oldPlayer = z.object({ matches: z.array(oldMatch), joined: z.array(z.string()) });

/** How a match of each game that has changed is brought up to date. */
const BY_GAME: Record<string, (match: Match) => Match> = {
  daily: upgradeDaily,
  duel: upgradeDuel,
  derby: upgradeMeeting,
  cup: upgradeMeeting,
};

export type Format2Match = Omit<Match, 'servers' | 'ending'> & {
  server?: string;
  otherServers?: string[];
  ending?: Match['ending'] & { isStopped?: boolean };
};

/** Turns a match as 2.0 kept it into today's. */
export function upgradeMatch({ server, otherServers = [], ...old }: Format2Match): Match {
  const { isStopped, ...ending } = old.ending ?? {};
  const match = {
    ...old,
    day: (old.state as { day?: number }).day,
    servers: [...otherServers, ...(server === undefined ? [] : [server])],
    ending: old.ending && { ...ending, cancelled: isStopped ? 'stopped' : undefined },
  } as Match;
  return BY_GAME[match.game]?.(match) ?? match;
}

/** A duel counted each player's moves itself. */
function upgradeDuel(match: Match): Match {
  const entries = Object.entries(playersIn(match.state)) as [string, { moves: number }][];
  // The boards that are on screen carry the match's turn, and must read as out of date.
  const counts = entries.map(([id, { moves }]) => [id, moves && match.turn + moves] as const);
  return { ...match, ownMoves: Object.fromEntries(counts) };
}

export const playersFromFormat2: Migration = {
  table: players.name,
  from: 2,
  async run(old, id, transaction) {
    const player = parseStored(oldPlayer, old, recordName(players.name, id)) as Player;
    const upgraded = player.matches.map(upgradeMatch);
    transaction.set(players, id, { ...player, matches: upgraded, invited: [...player.joined] });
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
