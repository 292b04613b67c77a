import { toHTML } from '@odiffey/discord-markdown';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bold, copyable, plain, rangeBar, shorten } from '../../src/ui/text.ts';
import { runs } from '../support/property.ts';

const PIECES = [
  '@everyone',
  '<@123456789012345678>',
  '<t:1:R>',
  '[a](https://b.c)',
  'https://b.c',
  '# ',
  '-# ',
  '> ',
  '- ',
  '1. ',
  ':sheep:',
  'a',
  ' ',
  ...'*_~|`\\'.split(''),
];
const markup = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join('').trim())
  .filter(Boolean);

const decode = (html: string) =>
  html.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&#x2F;', '/');

test('an independent parser of Discord markdown finds nothing but text in what a player typed', () => {
  fc.assert(
    fc.property(markup, (typed) => {
      expect(decode(toHTML(plain(typed)))).toBe(typed);
      expect(decode(toHTML(bold(plain(typed))))).toBe(`<strong>${typed}</strong>`);
      expect(decode(toHTML(copyable(typed))).replace(/<\/?code>/g, '')).toBe(typed);
    }),
    runs(1000),
  );
});

test.each([
  ['a\n# b', 'a \\# b'],
  ['\u202eabc', ' abc'],
  ['כבשה', '\u2068כבשה\u2069'],
])('%j cannot disturb the line around it', (typed, drawn) => {
  expect(plain(typed)).toBe(drawn);
});

test.each([
  [1, 100, '▰▰▰▰▰▰▰▰▰▰▰▰▰▰▰▰▰▰▰▰'],
  [51, 100, '▱▱▱▱▱▱▱▱▱▱▰▰▰▰▰▰▰▰▰▰'],
  [31, 31, '▱▱▱▱▱▱▰▱▱▱▱▱▱▱▱▱▱▱▱▱'],
])('the range from %i to %i is drawn as %s', (lowest, highest, bar) => {
  expect(rangeBar(lowest, highest, 100)).toBe(bar);
});

test.each(['羊', '🐑', 'e\u0301', '🇧🇷', '👍🏽', '👩‍🌾', '1️⃣', '\u1112\u1161', 'ｶﾞ'])(
  'a shortened text keeps each %s whole',
  (character) => {
    for (const ems of [3, 4, 5, 6])
      expect(shorten(character.repeat(20), ems).replaceAll(character, '')).toBe('…');
  },
);
