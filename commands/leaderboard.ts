import { ApplicationCommandOptionType } from 'discord.js';
import { dayOf, startOfWeek, weekOf } from '../src/rules/calendar.ts';
import { note, type Command, type ScoredCommand } from '../src/play/command.ts';
import { ALL_GAMES, boardKey } from '../src/play/scores.ts';
import { viewLeaderboard } from '../src/views/leaderboard.ts';
import { leaderboardWords as words } from '../src/words/en/scores.ts';
import * as records from '../src/play/records.ts';

export function leaderboard(games: ScoredCommand[]): Command {
  return {
    name: 'leaderboard',
    description: words.description,
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'game',
        description: words.gameOption,
        choices: games.map(({ name }) => ({ name, value: name })),
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'period',
        description: words.periodOption,
        choices: Object.entries(words.periods).map(([value, name]) => ({ name, value })),
      },
    ],

    async run({ server, player }, { game = ALL_GAMES, period = 'week' }, { store, clock }) {
      if (server === undefined) return note(words.serversOnly);
      const board = await store.get(records.boards, boardKey(server, game));
      const totals = (await store.get(records.players, player))?.servers[server];

      const week = weekOf(dayOf(clock.now()));
      const isWeekly = period === 'week';
      const inPeriod = <Value>(record?: {
        allTime: Value;
        week: number;
        weekly: Value;
      }): Value | undefined => {
        if (!isWeekly) return record?.allTime;
        return record?.week === week ? record.weekly : undefined;
      };
      const message = viewLeaderboard({
        gameTitle: games.find(({ name }) => name === game)?.title,
        weekEndsAt: isWeekly ? startOfWeek(week + 1) : undefined,
        entries: inPeriod(board) ?? [],
        asker: [player, inPeriod(totals)?.[game] ?? 0],
      });
      return { kind: 'public', message };
    },
  };
}
