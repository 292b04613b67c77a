import { describe, expect, test } from 'vitest';
import { readNumber } from '../../commands/number-move.ts';
import { english } from '../../src/words/en/index.ts';
import { grammarOf } from '../../src/words/grammar.ts';
import { wordsFor } from '../../src/words/index.ts';
import { LANGUAGE_CODES } from '../../src/words/languages.ts';
import { lacking } from '../support/languages.ts';

describe.each(LANGUAGE_CODES)('%s', (code) => {
  // A missing line falls back to English, so this reports it and fails nothing.
  test('lists the lines that it lacks, and has none that English does not', async () => {
    const missing = await lacking(code);
    if (missing.length > 0) console.warn(`${code} lacks ${missing.join(', ')}.`);
    const words = await wordsFor(code);
    const keysOf = (part) =>
      part?.constructor === Object
        ? Object.entries(part).map(([key, each]) => [key, keysOf(each)])
        : typeof part;
    expect(keysOf(words)).toEqual(keysOf(english));
    expect(words.locale).toBe(code);
  });

  test('has lists of the lengths that a seed picks from, and sheep that can be told apart', async () => {
    const lengths = ({ race, bargain, waves, password }) =>
      [
        race.stockNames,
        bargain.products,
        waves.forecasts,
        password.grantedRemarks,
        ...bargain.sellers.map(({ tempers }) => tempers),
      ].map(({ length }) => length);
    const words = await wordsFor(code);
    expect(lengths(words)).toEqual(lengths(english));
    for (const names of [
      words.race.stockNames,
      Object.values(words.flock).map(({ name }) => name),
    ]) {
      expect(new Set(names).size).toBe(names.length);
      expect(names.filter((name) => name.length > 12)).toEqual([]);
    }
  });

  test('reads back every number and price that it prints', async () => {
    const { bargain } = await wordsFor(code);
    const range = { lowest: 0, highest: 1_000_000 };
    for (const number of [0, 7, 999, 1000, 2000, 12_345, 1_000_000]) {
      for (const value of [grammarOf(code).figure(number), bargain.dollars(number)])
        expect([value, readNumber({ value, locale: code }, range)]).toEqual([value, number]);
    }
  });
});

test.each([
  [1, '1 очко'],
  [2, '2 очка'],
  [5, '5 очков'],
  [11, '11 очков'],
  [21, '21 очко'],
])('%i points are "%s" in Russian', async (count, text) => {
  expect((await wordsFor('ru')).leaderboard.points(count).replace(/\s/, ' ')).toBe(text);
});

test.each([
  ['es-419', '1,000', '1.000'],
  ['es-ES', '1.000', '1,000'],
])('%s reads %s as a thousand, and finds %s ambiguous', async (discordLocale, right, wrong) => {
  const { locale, bargain } = await wordsFor(discordLocale);
  const read = (value) => readNumber({ value, locale }, { lowest: 0, highest: 1_000_000 });
  expect(bargain.offer).toBe('Ofrecer');
  expect([right, bargain.dollars(1_000_000)].map(read)).toEqual([1000, 1_000_000]);
  expect(JSON.stringify(read(wrong))).toContain('ambiguous');
});

test.each([
  ['es-ES', 'es'],
  ['en-GB', 'en'],
  ['ko', 'en'],
])('the locale %s gets %s', async (locale, code) => {
  expect((await wordsFor(locale)).locale).toBe(code);
});
