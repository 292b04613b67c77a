import type { Input, PlayMove } from '../src/game.ts';
import { parseWholeNumber, type Range } from '../src/rules/typed.ts';
import type { Words } from '../src/words/index.ts';
import { Refusal, isRefusal } from '../src/words/refusal.ts';
import type { Form } from '../src/ui/form.ts';

export function readNumber(
  { value }: Pick<Input, 'value' | 'locale'>,
  range: Range,
): number | Refusal {
  const number = parseWholeNumber(value, range);
  return typeof number === 'number' ? number : new Refusal('badNumber', number, range);
}

/** A move that is made with a whole number, typed into a form or chosen from a menu. */
export function numberMove<State>(
  form: (words: Words) => Form,
  range: Range,
  make: (state: State, number: number) => State,
): PlayMove<State> {
  return {
    form: ({ words }) => form(words),
    make(state, input) {
      const number = readNumber(input, range);
      return isRefusal(number) ? number : make(state, number);
    },
  };
}
