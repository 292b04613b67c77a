import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('ru');

export const points = (count: number): string =>
  plural(count, { one: '# очко', few: '# очка', many: '# очков', other: '# очка' });
export const days = (count: number): string =>
  plural(count, { one: '# день', few: '# дня', many: '# дней', other: '# дня' });
export const tries = (count: number): string =>
  plural(count, { one: '# попытка', few: '# попытки', many: '# попыток', other: '# попытки' });
export const dollars = (amount: number): string => `${figure(amount)}\u00a0$`;
