import { describe, expect, test } from 'vitest';
import { parseLetter } from '../../commands/letter/rules.ts';
import { fillNames, readNames } from '../../commands/race/names.ts';
import { parseWholeNumber } from '../../src/rules/typed.ts';

describe('a typed number', () => {
  const read = (typed) => parseWholeNumber(typed, { lowest: 0, highest: 1_000_000 }, '.');
  const table = (result, ...typed) => typed.map((text) => [text, result]);

  test.each([
    ...table(
      17,
      '17',
      ' 17 ',
      '１７',
      '+17',
      '＋１７',
      '$17',
      '$ 17',
      '17$',
      '17 $',
      '＄17',
      '017',
    ),
    ...table(17, '17.00', '$17.00', '17.', '17 Dollars', '\u200b17\u00a0', '+$17'),
    ...table(1000, '1000', '1,000', '1 000', '1\u202f000', '$1,000.00'),
    ...table(1_000_000, '1,000,000'),
    ...table(0, '0', '-0', '0.0'),
    ...table('notWhole', '17.5', '0.001', '$1,000.50'),
    ...table('ambiguous', '1.000', '17.000', '1.000.000', '1,00', '17,5', '1,2,3'),
    ...table(
      31,
      '٣١',
      '۳۱',
      '३१',
      '๓๑',
      '𝟛𝟙',
      '“31”',
      '«31»',
      '¿31?',
      '31!',
      '31。',
      '(31)',
      '`31`',
      'US$ 31',
    ),
    ...table(1000, '١٬٠٠٠'),
    ...table('outOfRange', '-1', '−5', '-$5', '1000001', '9'.repeat(200)),
    ...table(
      'notANumber',
      '',
      ' ',
      'ten',
      '1 7',
      '1e3',
      '0x11',
      '4²',
      '½',
      '.5',
      '31%',
      '2k',
      '$',
      '5-3',
      'Infinity',
    ),
  ])('%j is %s', (typed, result) => {
    expect(read(typed)).toBe(result);
  });

  test.each([
    ...table(1000, '1.000', '1 000', '1.000,00 $'),
    ...table(17, '17,00', '17 Dollar'),
    ...table('notWhole', '17,5'),
    ...table('ambiguous', '1,000', '1.00'),
  ])('%j is %s where the decimal mark is a comma', (typed, result) => {
    expect(parseWholeNumber(typed, { lowest: 0, highest: 2000 }, ',')).toBe(result);
  });
});

test.each([
  ['r', 'r'],
  [' R ', 'r'],
  ['Ｒ', 'r'],
  ['"R."', 'r'],
  ['ı', 'i'],
  ['İ', 'i'],
  ['I\u0307', 'i'],
  ['é', undefined],
  ['ab', undefined],
  ['7', undefined],
  ['', undefined],
])('the typed letter %j is %s', (typed, letter) => {
  expect(parseLetter(typed)).toBe(letter);
});

describe('sheep names', () => {
  const name = (first, second = 'Other') => {
    const own = readNames([first, second, undefined]);
    return Array.isArray(own) ? fillNames(own, ['A', 'B', 'C'], ['Spare']) : own;
  };
  const family = '👨‍👩‍👧‍👦';

  test.each([
    ['x'.repeat(20), 'x'.repeat(20)],
    ['e\u0301'.repeat(20), 'e\u0301'.repeat(20)],
    ['🐑'.repeat(20), '🐑'.repeat(20)],
    [family.repeat(7), family.repeat(7)],
    ['  Big \n\t Jack ', 'Big Jack'],
    ['\u202eJack', 'Jack'],
  ])('%j is kept as %j', (typed, kept) => {
    expect(name(typed)).toEqual([kept, 'Other', 'C']);
  });

  test.each([
    ...['', ' ', '\u200b', '\u3164', '\u2800', '\u0301', '\ufe0f\u200d'].map((typed) => [
      typed,
      'invisible',
    ]),
    ['x'.repeat(21), 'tooLong'],
    [family.repeat(8), 'tooWide'],
  ])('%j is %s', (typed, problem) => {
    expect(name(typed)).toEqual({ problem, lane: 0 });
  });

  test.each([
    ['Jack', 'jack'],
    ['Jack', 'Jack\u{e0067}'],
    ['Jack', 'Ja\u200bck'],
    ['Jack', 'Ｊａｃｋ'],
    ['Jack', 'J\u0430ck'],
    ['Bob', '\u0412ob'],
    ['Овца', 'овца'],
    ['é', 'e\u0301'],
    ['Straße', 'STRASSE'],
  ])('%s and %s look the same', (first, second) => {
    expect(name(first, second)).toEqual({ problem: 'duplicate', lane: 1, twin: 0 });
  });

  test.each([
    ['Bam', 'Barn'],
    ['Rene', 'René'],
    ['🐑', '🐏'],
    ['🏴󠁧󠁢󠁳󠁣󠁴󠁿', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'],
  ])('%s and %s do not', (first, second) => {
    expect(name(first, second)).toEqual([first, second, 'C']);
  });

  test('a sheep whose name is given to another takes a spare', () => {
    expect(name('c')).toEqual(['c', 'Other', 'Spare']);
  });
});
