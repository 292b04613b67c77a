import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BARGAIN_PAR,
  bargainOutcome,
  currentPrice,
  makeOffer,
  possiblePrices,
} from '../../commands/bargain/rules.ts';
import { dayOf, startOfWeek, weekOf } from '../../src/rules/calendar.ts';
import { GUESS_PAR, guessOutcome, makeGuess, startGuess } from '../../commands/guess/rules.ts';
import { computerGuesses, letterOutcome, startLetter } from '../../commands/letter/rules.ts';
import {
  lettersInPlace,
  passwordOutcome,
  startPassword,
  tryPassword,
} from '../../commands/password/rules.ts';
import { makeWaves } from '../../commands/waves/rules.ts';
import cpython from '../fixtures/cpython-numbers.json' with { type: 'json' };
import { anySeed, runs } from '../support/property.ts';
import { bestOffer } from '../support/solvers.ts';

const upTo = (highest: number) => Array.from({ length: highest }, (_, index) => index + 1);

describe('guess', () => {
  test('draws the numbers that CPython does, round after round', () => {
    const drawn = cpython.map(([seed, numbers]) => [
      seed,
      (numbers as number[]).map((_, round) => startGuess(seed as string, round).secret),
    ]);
    expect(drawn).toEqual(cpython);
    expect(drawn.length).toBeGreaterThan(250);
  });

  test('halving always makes par, and sometimes needs all of it', () => {
    const outcomes = upTo(100).map((secret) => {
      let state = { ...startGuess('any', 0), secret };
      while (!guessOutcome(state))
        state = makeGuess(state, (state.left.lowest + state.left.highest) >> 1);
      return guessOutcome(state)!;
    });
    expect(new Set(outcomes.map(({ points }) => points))).toEqual(new Set([2]));
    expect(Math.max(...outcomes.map(({ result }) => result!))).toBe(GUESS_PAR.result);
  });

  test.each([
    [7, 2],
    [8, 1],
    [500, 1],
  ])('%i guesses score %i', (count, points) => {
    expect(guessOutcome({ ...startGuess('cat', 0), count, recent: [31] })!.points).toBe(points);
  });
});

describe('password', () => {
  const door = { secret: 'beauvoir', words: ['beauvoir', 'truthful'], attempts: [] };

  test.each([
    [['Sojourner', 'Beauvoir'], { won: true, points: 2, result: 2 }],
    [['Soujourner', 'Anthony', 'Wollstonecraft'], { won: false, points: 0, result: 4 }],
    [['Soujourner', 'Beauvoir'], { won: true, points: 2, result: 2 }],
    [['a', 'truthful', ' BEAUVOIR '], { won: true, points: 2, result: 3 }],
    [['BEAUVOİR'], { won: true, points: 2, result: 1 }],
    [['beauvoır'], { won: true, points: 2, result: 1 }],
    [['Soujourner', 'Anthony'], undefined],
  ])('%j ends as %j', (attempts, outcome) => {
    expect(passwordOutcome(attempts.reduce(tryPassword, door))).toEqual(outcome);
  });

  function canBeWon(candidates: string[], attempts: number): boolean {
    if (candidates.length === 0) return true;
    if (attempts === 0) return false;
    return candidates.some((tried) =>
      [0, 1, 2, 3, 4].every((hint) =>
        canBeWon(
          candidates.filter((word) => lettersInPlace(word, tried) === hint),
          attempts - 1,
        ),
      ),
    );
  }

  test('every puzzle has eight words of one length, and can be won in three attempts', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        const { words, secret } = startPassword(seed);
        expect(new Set(words).size).toBe(8);
        expect(words.join(' ')).toMatch(/^([a-z]{5} ?){8}$/);
        expect(words).toContain(secret);
        expect(canBeWon(words, 3)).toBe(true);
      }),
      runs(1000),
    );
    expect(canBeWon(['aaaaa', 'bbbbb', 'ccccc', 'ddddd'], 3)).toBe(false);
  });
});

describe('bargain', () => {
  const priced = (secret: number) => ({
    secret,
    stall: 0,
    refusals: 0,
    recentlyRefused: [],
    floor: 1,
  });

  test.each([
    [15, [11, 15, 17], 17, { won: true, points: 2, result: 2 }],
    [15, [15], 15, { won: true, points: 2, result: 0 }],
    [15, [0, 20], 16, { won: true, points: 2, result: 5 }],
    [15, [0, 21], 16, { won: true, points: 1, result: 6 }],
    [1, [1_000_000], 1, { won: true, points: 1, result: 20 }],
    [15, [14, 15], 17, undefined],
  ])('at %i, offers of %j leave the price at %i', (first, offers, price, outcome) => {
    const state = offers.reduce(makeOffer, priced(first));
    expect([currentPrice(state), bargainOutcome(state)]).toEqual([price, outcome]);
  });

  test('good play always makes par, and sometimes needs all of it', () => {
    const results = upTo(20).map((first) => {
      let state = priced(first);
      while (!bargainOutcome(state)) {
        const { lowest, highest } = possiblePrices(state);
        state = makeOffer(state, bestOffer('', lowest, highest));
      }
      return bargainOutcome(state)!.result!;
    });
    expect([Math.max(...results), BARGAIN_PAR.result]).toEqual([5, 5]);
  });

  test('the price is always within the range that the board shows', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 20 }), fc.array(fc.nat(25)), (first, offers) => {
        const state = offers.reduce(
          (each, offer) => (offer < currentPrice(each) ? makeOffer(each, offer) : each),
          priced(first),
        );
        const { lowest, highest } = possiblePrices(state);
        expect(currentPrice(state)).toSatisfy((price) => price >= lowest && price <= highest);
      }),
      runs(500),
    );
  });
});

describe('letter', () => {
  test.each([
    ['r', 'ar', false],
    ['z', 'artlmxz', false],
    ['v', 'artlmxz', true],
  ])('against %s the computer guesses %s', (pick, guesses, won) => {
    const state = { secret: 'artlmxz'.split(''), pick };
    expect([computerGuesses(state).join(''), letterOutcome(state)!.won]).toEqual([guesses, won]);
  });

  test('the computer has seven different letters', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        expect(new Set(startLetter(seed).secret).size).toBe(7);
      }),
      runs(300),
    );
  });
});

test('twenty waves are twenty letters v', () => {
  expect(makeWaves(20)).toBe('vvvvvvvvvvvvvvvvvvvv');
});

test.each([
  ['2026-12-27T23:59:59Z', '2026-12-21'],
  ['2026-12-28T00:00:00Z', '2026-12-28'],
  ['2027-01-03T23:59:59Z', '2026-12-28'],
  ['2029-01-01T00:00:00Z', '2029-01-01'],
])('%s is in the week that starts on %s', (time, monday) => {
  expect(startOfWeek(weekOf(dayOf(Date.parse(time))))).toBe(Date.parse(monday));
});
