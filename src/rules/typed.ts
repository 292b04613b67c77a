export interface Range {
  lowest: number;
  highest: number;
}

export type NumberProblem = 'notANumber' | 'notWhole' | 'ambiguous' | 'outOfRange';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// Only the full-width block is folded: all of NFKC would read "4²" as 42.
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** A Turkish keyboard's dotless i, and its dotted capital once that is in lower case. */
const TURKISH_I = /ı|i\u0307/g;
const QUOTES_AND_BRACKETS = String.raw`\s\p{Quotation_Mark}\p{Ps}\p{Pe}\x60*¿¡`;
// A dot in front of a digit stays, since ".5" is not 5.
const STRAY_AT_START = new RegExp(String.raw`^(?:[${QUOTES_AND_BRACKETS}]|[.,](?!\p{Nd}))+`, 'u');
const STRAY_AT_END = new RegExp(
  String.raw`[${QUOTES_AND_BRACKETS}\p{Terminal_Punctuation}…]+$`,
  'u',
);

const DIGIT = /\p{Nd}/u;
/** The digits of every script but 0 to 9. */
const OTHER_DIGITS = /[^\P{Nd}0-9]/gu;
const DOLLARS = /(?:us ?)?\$(?: ?us)?|d[oó]ll?are?s?$|долл\S*$|ドル$/g;
const SIGNED = /^([+\-−]?) *(\d[\d,. ]*)$/;
/** By the language's decimal mark. Either the other mark or a space may group the thousands. */
const NOTATIONS = {
  '.': /^([1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.(\d+))?$/,
  ',': /^([1-9]\d{0,2}(?:[. ]\d{3})+|\d+)(?:,(\d+))?$/,
};
const LOOKS_LIKE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** What a person meant by a word, without the spaces, capitals and punctuation that keyboards add. */
export function tidy(typed: string): string {
  return typed
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(STRAY_AT_START, '')
    .replace(STRAY_AT_END, '')
    .toLowerCase()
    .replace(TURKISH_I, 'i');
}

/** Unicode keeps each script's digits in a run from zero to nine, and some runs adjoin. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** `decimalMark` is that of the language in which the player reads numbers. */
export function parseWholeNumber(
  typed: string,
  range: Range,
  decimalMark: string,
): number | NumberProblem {
  const text = tidy(typed)
    .replace(OTHER_DIGITS, valueOfDigit)
    .replaceAll('٬', ' ')
    .replace(DOLLARS, '');
  const [, sign, digits = ''] = SIGNED.exec(text.trim()) ?? [];
  const [, whole, fraction] = NOTATIONS[decimalMark === ',' ? ',' : '.'].exec(digits) ?? [];
  if (whole === undefined) return /^\d+([.,]\d+)+$/.test(digits) ? 'ambiguous' : 'notANumber';
  if (fraction !== undefined && LOOKS_LIKE_THOUSANDS.test(digits)) return 'ambiguous';
  if (Number(fraction ?? 0) !== 0) return 'notWhole';
  const size = Number(whole.replace(/\D/g, ''));
  const number = sign && sign !== '+' && size > 0 ? -size : size;
  return number >= range.lowest && number <= range.highest ? number : 'outOfRange';
}

export function numbersIn({ lowest, highest }: Range): number[] {
  return Array.from({ length: Math.max(0, highest - lowest + 1) }, (_, index) => lowest + index);
}
