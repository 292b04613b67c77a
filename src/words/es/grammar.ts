import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('es');

/** Whole millions take "de" before the noun. */
export const counted = (count: number, one: string, other: string): string =>
  plural(count, { one: `# ${one}`, many: `# de ${other}`, other: `# ${other}` });

export const points = (count: number): string => counted(count, 'punto', 'puntos');
export const attempts = (count: number): string => counted(count, 'intento', 'intentos');
export const days = (count: number): string => counted(count, 'día', 'días');
export const dollars = (amount: number): string => `$${figure(amount)}`;

export const attemptsLeft = (count: number): string =>
  plural(count, {
    one: 'Queda # intento',
    many: 'Quedan # de intentos',
    other: 'Quedan # intentos',
  });
