import { GUESSES_BY_HALVING, GUESS_RANGE, hintFor, type GuessState } from './rules.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Board, Scene } from '../../src/views/board.ts';
import type { Form } from '../../src/views/form.ts';
import { lines, rangeBar, small } from '../../src/ui/text.ts';
import { commonWords } from '../../src/words/en/common.ts';
import { guessWords as words } from '../../src/words/en/guess.ts';

const SIGNS = { higher: '↑', lower: '↓', correct: '✓' };
const LUCKY_GUESSES = 3;

export const guessForm: Form = {
  title: words.title,
  fields: [{ label: words.formLabel, hint: words.formHint }],
};

function drawHistory(state: GuessState): string | false {
  const guesses = state.recent.map((guess) => `${guess}${SIGNS[hintFor(state, guess)]}`);
  if (state.count > guesses.length) guesses.unshift('…');
  return state.count > 0 && small(`${words.soFar(state.count)} ${guesses.join(' · ')}`);
}

function remarkOn({ count, secret }: GuessState): string {
  const { lucky, sharp, slow } = words.remarks;
  if (count <= LUCKY_GUESSES) return cycle(lucky, secret);
  return cycle(count <= GUESSES_BY_HALVING ? sharp : slow, secret);
}

export function viewGuess(state: GuessState, { gaveUp }: Scene): Board {
  const { title } = words;
  const history = drawHistory(state);
  if (gaveUp)
    return {
      title,
      body: [lines(`### ${commonWords.gaveUp}`, words.itWas(state.secret), history)],
    };

  const last = state.recent.at(-1);
  const hint = last === undefined ? undefined : hintFor(state, last);
  if (hint === 'correct') {
    return {
      title,
      body: [
        lines(
          `### 🎉 ${words.congratulations}`,
          words.itWas(state.secret),
          words.took(state.count),
          history,
        ),
        remarkOn(state),
      ],
      controls: [[{ label: words.noThanks, action: 'leave' }]],
    };
  }
  const { lowest, highest } = state.left;
  return {
    title,
    body: [
      hint && last ? `### ${SIGNS[hint]} ${words.hints[hint]} ${words.than(last)}` : words.welcome,
      lines(words.left(state.left), rangeBar(lowest, highest, GUESS_RANGE.highest), history),
    ],
    controls: [[{ label: words.guess, action: 'guess', weight: 'main' }]],
  };
}

export const goodbyeBoard = (state: GuessState): Board => ({
  title: words.title,
  body: [lines(words.itWas(state.secret), words.took(state.count)), `👋 ${words.goodbye}`],
});
