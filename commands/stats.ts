import { readProfile } from '../src/boards/index.ts';
import type { Command } from '../src/command.ts';
import type { Game } from '../src/game.ts';
import { currentStreak } from '../src/players/results.ts';
import { players, type Stats } from '../src/records/player.ts';
import { dayOf } from '../src/rules/calendar.ts';
import type { Card } from '../src/ui/card.ts';
import { bold, lines, personName, small } from '../src/ui/text.ts';
import { commandWords, type Words } from '../src/words/index.ts';

function drawGame({ name, par }: Game, totals: Stats | undefined, words: Words): string {
  const { title, unit } = commandWords(words, name);
  const { played = 0, wins = 0, results } = totals ?? {};
  const best = par?.better === 'lower' ? results?.lowest : results?.highest;
  return lines(
    bold(title),
    words.stats.tally(played, wins),
    results && unit && small(unit),
    results &&
      par &&
      small(words.stats.results(best ?? 0, results.sum / results.count, par.result)),
  );
}

export function stats(games: Game[]): Command {
  return {
    name: 'stats',
    options: [{ name: 'player', type: 'player' }],

    async run(
      { player, people, server, publicWords: words, at },
      { player: id = player },
      { store },
    ) {
      const [record, profile] = await Promise.all([
        store.get(players, id),
        server === undefined ? undefined : readProfile(store, server, id, at),
      ]);
      const totals = record?.stats ?? {};
      const streak = currentStreak(totals.daily, dayOf(at));
      const body = [
        ...games.map((game) => drawGame(game, totals[game.name], words)),
        words.stats.streak(streak, totals.daily?.streak?.longest ?? 0),
        profile && words.stats.crowns(profile.crowns),
      ];
      const draw = (name?: string): Card => ({
        title: words.commands.stats.title,
        body: [personName(id, name), ...body],
      });
      return { kind: 'public', card: { ...draw(people.get(id)?.name), masked: draw } };
    },
  };
}
