import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Card } from '../../src/ui/card.ts';
import { question, type Form } from '../../src/ui/form.ts';
import { dotted, lines, rangeBar, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { GUESSES_BY_HALVING, GUESS_RANGE, hintFor, type GuessState } from './rules.ts';

const SIGNS = { higher: '↑', lower: '↓', correct: '✓' };
const LUCKY_GUESSES = 3;

export function guessForm({ commands, guess }: Words): Form {
  return question(commands.guess.title, guess.formLabel, guess.formHint);
}

function drawHistory(state: GuessState, words: Words): string | false {
  const guesses = state.recent.map((guess) => `${guess}${SIGNS[hintFor(state, guess)]}`);
  if (state.count > guesses.length) guesses.unshift('…');
  return state.count > 0 && small(`${words.guess.soFar(state.count)} ${dotted(...guesses)}`);
}

function remarkOn({ count, secret }: GuessState, words: Words): string {
  const { lucky, sharp, slow } = words.guess.remarks;
  if (count <= LUCKY_GUESSES) return cycle(lucky, secret);
  return cycle(count <= GUESSES_BY_HALVING ? sharp : slow, secret);
}

export function viewGuess(state: GuessState, { words, gaveUp, buttons }: Scene): Card {
  const { guess } = words;
  const { title } = words.commands.guess;
  const history = drawHistory(state, words);
  if (gaveUp) {
    return {
      title,
      body: [lines(`### ${words.common.gaveUp}`, guess.itWas(state.secret), history)],
      controls: [[buttons.playAgain]],
    };
  }

  const last = state.recent.at(-1);
  const hint = last === undefined ? undefined : hintFor(state, last);
  if (hint === 'correct') {
    const result = [guess.itWas(state.secret), guess.took(state.count), history];
    return {
      title,
      body: [lines(`### 🎉 ${guess.congratulations}`, ...result), remarkOn(state, words)],
      controls: [[buttons.playAgain, { label: guess.noThanks, action: 'leave' }]],
    };
  }
  const { lowest, highest } = state.left;
  return {
    title,
    body: [
      hint && last ? `### ${SIGNS[hint]} ${guess.hints[hint](last)}` : guess.welcome,
      lines(guess.left(state.left), rangeBar(lowest, highest, GUESS_RANGE.highest), history),
    ],
    controls: [[{ label: guess.guess, action: 'guess', weight: 'main' }, buttons.giveUp]],
  };
}

export function viewGoodbye(state: GuessState, { words, buttons }: Scene): Card {
  const { guess } = words;
  return {
    title: words.commands.guess.title,
    body: [lines(guess.itWas(state.secret), guess.took(state.count)), `👋 ${guess.goodbye}`],
    controls: [[buttons.playAgain]],
  };
}
