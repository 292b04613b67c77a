import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Range } from '../../src/rules/typed.ts';
import type { Card } from '../../src/ui/card.ts';
import { question, type Form } from '../../src/ui/form.ts';
import { bold, dotted, lines, rangeBar, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { MOST_IN_MENU, numberMenu } from '../number-move.ts';
import { GUESSES_BY_HALVING, guessRules, hintFor, type GuessState } from './rules.ts';
import { guessPar } from './twists.ts';

const SIGNS = { higher: '↑', lower: '↓', correct: '✓' };
const LUCKY_GUESSES = 3;

export function guessForm({ commands, guess }: Words, range: Range | undefined): Form {
  return question(commands.guess.title, guess.formLabel, range && guess.formHint(range));
}

/** What earns full marks under a twist. */
export function describeGuessPar(state: GuessState, { guess }: Words): string | undefined {
  const rules = guessRules(state);
  return state.twist && (rules.costOf ? guess.parCost : guess.parGuesses)(guessPar(rules));
}

function drawTwist(state: GuessState, words: Words): string | undefined {
  const { twist, cost, slips } = state;
  const { limit } = guessRules(state);
  return (
    twist &&
    lines(
      `🌀 ${bold(words.guess.twists[twist])}`,
      small(describeGuessPar(state, words) ?? ''),
      cost !== undefined && words.guess.costSoFar(cost),
      limit && slips !== undefined && words.guess.slips[limit.hint](slips, limit.times),
    )
  );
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
      body: [
        lines(`### 🎉 ${guess.congratulations}`, ...result),
        remarkOn(state, words),
        guess.playAgain,
      ],
      controls: [[buttons.playAgain, { label: guess.noThanks, action: 'leave' }]],
    };
  }
  const { lowest, highest } = state.left;
  return {
    title,
    body: [
      drawTwist(state, words),
      hint && last
        ? `### ${SIGNS[hint]} ${guess.hints[hint](last)}`
        : !state.twist && guess.welcome,
      lines(
        guess.left(state.left),
        rangeBar(lowest, highest, guessRules(state).range.highest),
        history,
      ),
    ],
    controls: [
      highest - lowest < MOST_IN_MENU && numberMenu('guess', guess.menu, state.left),
      [{ label: guess.guess, action: 'guess', weight: 'main' }, buttons.giveUp],
    ],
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
