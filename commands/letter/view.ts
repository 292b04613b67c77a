import { COMPUTER_GUESSES, computerGuesses, type LetterState } from './rules.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Board, Scene } from '../../src/views/board.ts';
import type { Form } from '../../src/views/form.ts';
import { dotted, lines, small } from '../../src/ui/text.ts';
import { commonWords } from '../../src/words/en/common.ts';
import { letterWords as words } from '../../src/words/en/letter.ts';

export const letterForm: Form = {
  title: words.title,
  fields: [{ label: words.formLabel, hint: words.formHint }],
};

export function viewLetter(state: LetterState, { tick, gaveUp }: Scene): Board {
  const { title } = words;
  const { pick } = state;
  if (gaveUp)
    return { title, body: [`### ${commonWords.gaveUp}\n${words.wouldHaveGuessed(state.secret)}`] };
  if (pick === undefined) {
    return {
      title,
      body: [words.welcome],
      controls: [[{ label: words.pick, action: 'pick', weight: 'main' }]],
    };
  }

  const shown = computerGuesses(state).slice(0, tick);
  const log = lines(
    ...shown.map((letter) => lines(words.guesses(letter), letter !== pick && small(words.wrong))),
  );
  if (tick !== undefined) {
    const status = dotted(words.yourLetter(pick), words.left(COMPUTER_GUESSES - tick));
    return { title, body: [status, log || words.thinking] };
  }
  const variety = shown.join('').charCodeAt(0);
  const verdict = shown.includes(pick)
    ? `### 🤖 ${words.computerWins}\n${cycle(words.gloats, variety)}`
    : `### 🎉 ${commonWords.youWin}!\n${cycle(words.sulks, variety)}`;
  return { title, body: [words.yourLetter(pick), log, verdict] };
}
