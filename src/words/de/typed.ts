import type { NumberProblem } from '../../rules/typed.ts';
import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: 'Das konnte ich nicht als Zahl lesen.',
  notWhole: 'Das ist keine ganze Zahl.',
  ambiguous:
    'Der Punkt oder das Komma könnte Tausender oder Dezimalstellen abtrennen, also bitte weglassen.',
  outOfRange: 'Diese Zahl liegt außerhalb des Bereichs.',
};

export const typedRefusals: Translation['refusals'] = {
  badNumber: (problem, { lowest, highest }) =>
    `${NUMBER_PROBLEMS[problem]} Gib eine ganze Zahl von ${figure(lowest)} bis ${figure(highest)} ein, in Ziffern.`,

  notALetter: () =>
    'Das ist kein einzelner Buchstabe von a bis z. Gib genau einen ein, ohne Umlaut, ß oder Akzent.',
  alreadyTried: (word) =>
    `**${word}** hast du schon probiert, darum hat es keinen Versuch gekostet.`,
  blankPassword: () =>
    'Die Eingabe war leer und hat keinen Versuch gekostet. Gib eins der Wörter auf der Liste ein.',
};
