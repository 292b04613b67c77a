import type { NumberProblem } from '../../rules/typed.ts';
import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: 'Não consegui ler isso como número.',
  notWhole: 'Esse número não é inteiro.',
  ambiguous: 'Esse ponto ou vírgula pode indicar milhares ou decimais, então digite sem ele.',
  outOfRange: 'Esse número está fora do intervalo.',
};

export const typedRefusals: Translation['refusals'] = {
  badNumber: (problem, { lowest, highest }) =>
    `${NUMBER_PROBLEMS[problem]} Digite um número inteiro de ${figure(lowest)} a ${figure(highest)}, em algarismos.`,
  notALetter: () => 'Isso não é uma letra de A a Z. Digite uma só letra, sem acento nem cedilha.',
  alreadyTried: (word) => `Você já tentou **${word}**, então não gastou tentativa.`,
  blankPassword: () =>
    'Veio em branco, então não gastou tentativa. Digite uma das palavras da lista.',
};
