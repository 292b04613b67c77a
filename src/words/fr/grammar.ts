import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('fr');

export const points = (count: number): string =>
  plural(count, { one: '# point', many: '# de points', other: '# points' });
export const days = (count: number): string =>
  plural(count, { one: '# jour', many: '# de jours', other: '# jours' });
export const tries = (count: number): string =>
  plural(count, { one: '# essai', many: '# d’essais', other: '# essais' });
export const dollars = (amount: number): string => `${figure(amount)} $`;
