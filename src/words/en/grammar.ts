import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('en');

export const points = (count: number): string =>
  plural(count, { one: '# point', other: '# points' });
export const dollars = (amount: number): string => `$${figure(amount)}`;
