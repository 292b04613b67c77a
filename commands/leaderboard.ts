import { ALL_GAMES, ALL_TIME, readStandings, weekPeriod } from '../src/boards/index.ts';
import type { Command } from '../src/command.ts';
import type { Game } from '../src/game.ts';
import { dayOf, startOfWeek, weekOf } from '../src/rules/calendar.ts';
import { MEDALS, dotted, lines, personName, relativeTime } from '../src/ui/text.ts';
import { Refusal } from '../src/words/refusal.ts';

const PLACES_SHOWN = 10;

export function leaderboard(games: Game[]): Command {
  return {
    name: 'leaderboard',
    options: [
      { name: 'game', type: 'text', choices: games.map(({ name }) => name) },
      { name: 'period', type: 'text', choices: ['week', 'all'] },
    ],

    async run({ server, player, words, at }, { game = ALL_GAMES, period = 'week' }, { store }) {
      if (server === undefined) return new Refusal('serversOnly');
      const week = weekOf(dayOf(at));
      const isWeekly = period === 'week';
      const { rows, own } = await readStandings(store, {
        server,
        period: isWeekly ? weekPeriod(week) : ALL_TIME,
        game,
        now: at,
        from: 0,
        to: PLACES_SHOWN,
        asker: player,
      });

      const { title, choices } = words.commands.leaderboard;
      const chosen = games.find(({ name }) => name === game);
      const top = rows.map(({ place, player: id, name, points }) =>
        dotted(
          `${MEDALS[place - 1] ?? `${place}\\.`} ${personName(id, name)}`,
          words.leaderboard.points(points),
        ),
      );
      const body = [
        dotted(
          chosen ? words.commands[chosen.name].title : words.leaderboard.allGames,
          choices[isWeekly ? 'week' : 'all'],
        ),
        lines(...top) || words.leaderboard.empty,
        words.leaderboard.yours(own.points, own.place),
      ];
      const smallPrint = [
        isWeekly && words.leaderboard.resets(relativeTime(startOfWeek(week + 1))),
      ];
      return { kind: 'public', card: { title, body, smallPrint } };
    },
  };
}
