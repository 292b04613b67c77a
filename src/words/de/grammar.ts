import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('de');

export const points = (count: number): string =>
  plural(count, { one: '# Punkt', other: '# Punkte' });
export const days = (count: number): string => plural(count, { one: '# Tag', other: '# Tage' });
export const tries = (count: number): string =>
  plural(count, { one: '# Versuch', other: '# Versuche' });
export const dollars = (amount: number): string => `${figure(amount)}\u00a0$`;
