import { describe, expect, test } from 'vitest';
import { bargainOutcome, makeOffer, startBargain } from '../../commands/bargain/rules.ts';
import { BARGAIN_TWISTS, PLAIN_BARGAIN, bargainPar } from '../../commands/bargain/twists.ts';
import { daily } from '../../commands/daily/index.ts';
import { dailyOutcome, dailySeed, openPuzzle, startDaily } from '../../commands/daily/rules.ts';
import { viewShare } from '../../commands/daily/view.ts';
import { guessOutcome, makeGuess, startGuess } from '../../commands/guess/rules.ts';
import { GUESS_TWISTS, PLAIN_GUESS, guessPar } from '../../commands/guess/twists.ts';
import { startPassword, tryPassword } from '../../commands/password/rules.ts';
import { viewsOf } from '../../commands/puzzles/view.ts';
import { numbersIn } from '../../src/rules/typed.ts';
import { english } from '../../src/words/en/index.ts';
import { shown } from '../support/playing.ts';
import { PERFECT_PLAY, possibleWords, rangeOn } from '../support/solvers.ts';

const LABELS = { guess: 'Guess', password: 'Try', bargain: 'Offer' };
const ACTIONS = { guess: 'guess', password: 'try', bargain: 'offer' };
const YEAR = numbersIn({ lowest: 20_819, highest: 21_183 }).map((day) =>
  startDaily(dailySeed('a key', day), day),
);
const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

function look(puzzle, state) {
  const card = viewsOf(puzzle).card(state, { words: english, buttons: {} });
  const menu = card.controls!.find((row) => row && 'choices' in row);
  return {
    text: shown({ text: card.body.filter((part) => typeof part === 'string').join('\n') }),
    menu,
  };
}

/** Counts a key for each character of a move that no menu or button offers. */
function play(state, choose) {
  let keystrokes = 0;
  for (let puzzle; (puzzle = openPuzzle(state));) {
    const { text, menu } = look(puzzle, state[puzzle]);
    const value = String(choose(puzzle, text, state[puzzle]));
    if (puzzle !== 'password' && !menu?.choices.some((choice) => choice.value === value))
      keystrokes += value.length;
    state = daily.game.moves[ACTIONS[puzzle]].make(state, { value, locale: 'en' });
  }
  return { points: dailyOutcome(state)!.points, keystrokes };
}

const perfectly = (puzzle, text) => PERFECT_PLAY[LABELS[puzzle]](text);

describe('over a year of dailies', () => {
  test('a solver that sees only the cards scores 20 every day, with nine keystrokes at most', () => {
    const days = YEAR.map((state) => play(state, perfectly));
    expect(new Set(days.map(({ points }) => points))).toEqual(new Set([20]));
    expect(Math.max(...days.map(({ keystrokes }) => keystrokes))).toBeLessThanOrEqual(9);
  });

  test('knowing the answers scores no more', () => {
    const days = YEAR.map((state) => play(state, (_puzzle, _text, { secret }) => secret).points);
    expect(new Set(days)).toEqual(new Set([20]));
  });

  test('a memorised method averages 14 or less, even if it heeds the hints to the password', () => {
    const byHeart = (puzzle, text, { refusals }) => {
      if (puzzle === 'password') return possibleWords(text)[0];
      const [lowest, highest] = rangeOn(text);
      if (puzzle === 'guess') return (lowest + highest) >> 1;
      return [5, 11, 16, 20, 23, 25][refusals] ?? Math.min(lowest + 4, highest);
    };
    expect(mean(YEAR.map((state) => play(state, byHeart).points))).toBeLessThanOrEqual(14);
  });

  test('every pair of twists comes up, and no twist comes twice running', () => {
    const pairs = YEAR.map(({ guess, bargain }) => [guess.twist, bargain.twist]);
    expect(new Set(pairs.map(String)).size).toBe(6 * 6);
    const repeats = pairs.filter((pair, day) =>
      pair.some((twist) => pairs[day - 1]?.includes(twist)),
    );
    expect(repeats).toEqual([]);
  });
});

function playOut(puzzle, state, make, outcomeOf) {
  let moves = 0;
  for (; !outcomeOf(state); moves++)
    state = make(state, perfectly(puzzle, look(puzzle, state).text));
  return { moves, ...outcomeOf(state) };
}

/** The worst result, which is infinite if a game was lost or took over nine moves. */
const worstOf = (games) =>
  Math.max(...games.map(({ won, moves, result }) => (won && moves <= 9 ? result : Infinity)));

test.each(Object.entries(GUESS_TWISTS))(
  'the number’s par under %s is what perfect play guarantees, in nine moves',
  (twist, rules) => {
    const games = numbersIn(rules.range).map((secret) =>
      playOut('guess', { ...startGuess('any', 0, twist), secret }, makeGuess, guessOutcome),
    );
    expect(worstOf(games)).toBe(guessPar(rules));
  },
);

test.each(Object.entries(BARGAIN_TWISTS))(
  'the bargain’s par under %s is what perfect play guarantees, in nine moves',
  (twist, rules) => {
    const games = numbersIn(rules.prices).map((secret) =>
      playOut('bargain', { ...startBargain('any', twist), secret }, makeOffer, bargainOutcome),
    );
    expect(worstOf(games)).toBe(bargainPar(rules));
  },
);

test('the solvers know the plain games', () => {
  expect([guessPar(PLAIN_GUESS), bargainPar(PLAIN_BARGAIN)]).toEqual([7, 5]);
});

test.each([
  ['twoTooHigh', [9, 8, 5], { won: true, points: 10 }],
  ['twoTooHigh', [9, 8, 7], { won: false, points: 0 }],
  ['oneTooLow', [1, 2], { won: false, points: 0 }],
  ['dearHigher', [1, 2, 3, 4, 5], { won: true, points: 7, result: 9 }],
  ['dearLower', [9, 8, 7, 6, 5], { won: true, points: 1, result: 13 }],
  ['dearEven', [2, 4, 5], { won: true, points: 10, result: 7 }],
])('under %s, guessing %j at 5 ends as %j', (twist, guesses, outcome) => {
  const start = { ...startGuess('any', 0, twist), secret: 5 };
  expect(guessOutcome(guesses.reduce(makeGuess, start))).toMatchObject(outcome);
});

test.each([
  ['hurried', [5, 6, 7], { won: false, points: 0, result: 20 }],
  ['dear', [10, 30], { won: true, points: 10, result: 10 }],
  ['dear', [10, 31], { won: true, points: 8, result: 11 }],
  ['snowballing', [1, 1, 1, 25], undefined],
  ['slowBurning', [1, 1, 20], { won: true, points: 10, result: 0 }],
])('under %s, offering %j at $20 ends as %j', (twist, offers, outcome) => {
  const start = { ...startBargain('any', twist), secret: 20 };
  const ended = bargainOutcome(offers.reduce(makeOffer, start));
  expect(ended).toEqual(outcome);
});

test.each([
  [30, '★★★★★'],
  [31, '★★★★☆'],
])('half a star is rounded up, and an offer of $%i gets %s', (offer, stars) => {
  const state = {
    ...YEAR[0]!,
    guess: [1, 2, 3, 4, 5].reduce(makeGuess, { ...startGuess('any', 0, 'dearHigher'), secret: 5 }),
    bargain: makeOffer({ ...startBargain('any', 'dear'), secret: 20 }, offer),
  };
  const { body } = viewShare({ state, name: '', gaveUp: false, podium: [] }, english);
  expect(body[1]).toBe(`★★★★☆ 🔢 Number\n☆☆☆☆☆ 🔐 Password\n${stars} 💰 Bargain`);
});

describe('a daily with no twists is scored as its three games are', () => {
  const { words, secret } = startPassword('barn');
  const wrong = words.filter((word) => word !== secret);

  test.each([
    [[secret], 15, { won: true, points: 20 }],
    [[wrong[0], wrong[1], secret], 15, { won: true, points: 19 }],
    [[secret], 19, { won: true, points: 17 }],
    [wrong.slice(0, 3), 15, { won: false, points: 13 }],
  ])('the words %j and an offer of %i', (attempts, offer, outcome) => {
    const state = {
      day: 1,
      guess: makeGuess(startGuess('cat', 0), 31),
      password: attempts.reduce((each, word) => tryPassword(each, word!), startPassword('barn')),
      bargain: makeOffer({ ...startBargain('any'), secret: 15 }, offer),
    };
    expect(dailyOutcome(state)).toMatchObject(outcome);
  });
});
