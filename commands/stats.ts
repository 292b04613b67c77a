import { ApplicationCommandOptionType } from 'discord.js';
import { dayOf } from '../src/rules/calendar.ts';
import type { Command, ScoredCommand } from '../src/play/command.ts';
import { currentStreak } from '../src/play/scores.ts';
import { viewStats } from '../src/views/stats.ts';
import { statsWords as words } from '../src/words/en/scores.ts';
import { daily } from './daily/index.ts';
import * as records from '../src/play/records.ts';

export function stats(games: ScoredCommand[]): Command {
  return {
    name: 'stats',
    description: words.description,
    options: [
      { type: ApplicationCommandOptionType.User, name: 'player', description: words.playerOption },
    ],

    async run(request, { player: playerId = request.player }, { store, clock }) {
      const totals = (await store.get(records.players, playerId))?.stats ?? {};
      const rows = games.map(({ name, title, unit, par }) => ({
        title,
        unit,
        par,
        played: 0,
        wins: 0,
        ...totals[name],
      }));
      const streak = currentStreak(totals[daily.name], dayOf(clock.now()));
      const longestStreak = totals[daily.name]?.streak?.longest ?? 0;
      return { kind: 'public', message: viewStats(playerId, rows, streak, longestStreak) };
    },
  };
}
