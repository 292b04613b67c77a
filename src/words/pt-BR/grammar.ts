import { grammarOf } from '../grammar.ts';

export const { figure, plural, ordinal, list, anyOf } = grammarOf('pt-BR');

/** Intl puts 0 in the `one` category, but Brazilians say "0 pontos". */
export const counted = (count: number, singular: string, several: string): string =>
  plural(count, {
    one: `# ${count === 0 ? several : singular}`,
    many: `# de ${several}`,
    other: `# ${several}`,
  });

export const points = (count: number): string => counted(count, 'ponto', 'pontos');
export const days = (count: number): string => counted(count, 'dia', 'dias');
export const guesses = (count: number): string => counted(count, 'palpite', 'palpites');
export const attempts = (count: number): string => counted(count, 'tentativa', 'tentativas');
export const people = (count: number): string => counted(count, 'pessoa', 'pessoas');
export const nth = (place: number): string => ordinal(place, { other: '#º' });
export const dollars = (amount: number): string => `$${figure(amount)}`;
