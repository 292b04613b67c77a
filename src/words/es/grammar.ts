import { grammarOf } from '../grammar.ts';

// Spain writes 10.000 and Mexico 10,000. Costa Rica's 10 000 cannot be misread in either.
export const { figure, plural, ordinal, list, anyOf } = grammarOf('es', 'es-CR');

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
