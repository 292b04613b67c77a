export interface Range {
  lowest: number;
  highest: number;
}

export type NumberProblem = 'notANumber' | 'notWhole' | 'ambiguous' | 'outOfRange';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// Only the full-width block is folded: all of NFKC would read "4²" as 42.
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const AMOUNT = /^(?:\$ ?)?([+\-−]?) ?(?:\$ ?)?(\d[\d,. ]*?) ?(?:\$|dollars?)?$/;
const THOUSANDS_WITH_DOTS = /^[1-9]\d{0,2}(?:\.\d{3})+$/;
const WHOLE_AND_FRACTION = /^([1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.(\d*)|,(\d{1,2}))?$/;

/** What a person meant by a word: no stray spaces, letter case or full-width forms. */
export function tidy(typed: string): string {
  return typed
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function parseWholeNumber(typed: string, range: Range): number | NumberProblem {
  const [, sign, digits = ''] = AMOUNT.exec(tidy(typed)) ?? [];
  if (THOUSANDS_WITH_DOTS.test(digits)) return 'ambiguous';
  const [, whole, afterDot, afterComma] = WHOLE_AND_FRACTION.exec(digits) ?? [];
  if (whole === undefined) return 'notANumber';
  if (Number(afterDot ?? afterComma ?? 0) !== 0) return 'notWhole';
  const size = Number(whole.replace(/\D/g, ''));
  const number = sign && sign !== '+' && size > 0 ? -size : size;
  return number >= range.lowest && number <= range.highest ? number : 'outOfRange';
}
