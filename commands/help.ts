import type { Command, GameCommand } from '../src/play/command.ts';
import { makeCustomId } from '../src/play/custom-id.ts';
import { START } from '../src/views/board.ts';
import { button, card, divider, section } from '../src/views/message.ts';
import { bold, lines, small } from '../src/ui/text.ts';
import { helpWords as words } from '../src/words/en/about.ts';

export function help(games: GameCommand[]): Command {
  const message = card(
    'open',
    `## ${words.title}`,
    ...games.map(({ name, title, description }) =>
      section(
        lines(bold(title), small(description)),
        button(`/${name}`, makeCustomId(name, START), 'main'),
      ),
    ),
    divider,
    small(words.others),
  );
  return {
    name: 'help',
    description: words.description,
    isPrivate: () => true,
    run: () => ({ kind: 'private', message }),
  };
}
