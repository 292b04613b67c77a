import type { NumberProblem } from '../../rules/typed.ts';
import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: 'No pude leer eso como un número.',
  notWhole: 'Ese no es un número entero.',
  ambiguous: 'Ese punto o coma podría marcar miles o decimales, así que no lo pongas.',
  outOfRange: 'Ese número está fuera del rango.',
};

export const typedRefusals: Translation['refusals'] = {
  badNumber: (problem, { lowest, highest }) =>
    `${NUMBER_PROBLEMS[problem]} Escribe un número entero del ${figure(lowest)} al ${figure(highest)}, en cifras.`,

  notALetter: () =>
    'Eso no es una letra de la A a la Z. Escribe una sola, sin tilde y que no sea la ñ.',
  alreadyTried: (word) => `Ya probaste **${word}**, así que no gastaste ningún intento.`,
  blankPassword: () =>
    'Eso estaba en blanco, así que no gastaste ningún intento. Escribe una de las palabras de la lista.',
};
