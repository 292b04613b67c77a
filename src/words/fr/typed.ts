import type { NumberProblem } from '../../rules/typed.ts';
import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: 'Je n’arrive pas à y lire un nombre.',
  notWhole: 'Ce n’est pas un nombre entier.',
  ambiguous:
    'Ce point ou cette virgule peut marquer les milliers comme les décimales, alors n’en mets pas.',
  outOfRange: 'Ce nombre est hors limites.',
};

export const typedRefusals: Translation['refusals'] = {
  badNumber: (problem, { lowest, highest }) =>
    `${NUMBER_PROBLEMS[problem]} Tape un nombre entier de ${figure(lowest)} à ${figure(highest)}, en chiffres.`,

  notALetter: () => 'Ce n’est pas une lettre de a à z. Tape une seule lettre, sans accent.',
  alreadyTried: (word) => `Tu as déjà tenté **${word}**, donc ça ne te coûte aucun essai.`,
  blankPassword: () =>
    'C’était vide, donc ça ne te coûte aucun essai. Tape un des mots de la liste.',
};
