import type { Command } from '../src/command.ts';
import { startButton } from '../src/ui/custom-id.ts';
import { bold, lines, small } from '../src/ui/text.ts';

export function help(games: Command[]): Command {
  return {
    name: 'help',
    isPrivate: () => true,
    run: ({ words }) => ({
      kind: 'private',
      card: {
        title: words.commands.help.title,
        body: games.map(({ name }) => ({
          text: lines(bold(words.commands[name].title), small(words.commands[name].description)),
          button: startButton(`/${name}`, name),
        })),
        smallPrint: [words.help.others],
      },
    }),
  };
}
