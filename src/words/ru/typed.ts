import type { NumberProblem } from '../../rules/typed.ts';
import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: 'Не могу прочитать это как число.',
  notWhole: 'Это не целое число.',
  ambiguous:
    'Эта точка или запятая может отделять и тысячи, и дробную часть, так что обойдись без неё.',
  outOfRange: 'Это число вне диапазона.',
};

export const typedRefusals: Translation['refusals'] = {
  badNumber: (problem, { lowest, highest }) =>
    `${NUMBER_PROBLEMS[problem]} Введи цифрами целое число от ${figure(lowest)} до ${figure(highest)}.`,

  notALetter: () => 'Нужна ровно одна буква от a до z: латинская, без надстрочных знаков.',
  alreadyTried: (word) => `Слово **${word}** уже было, так что попытка не потрачена.`,
  blankPassword: () => 'Там пусто, так что попытка не потрачена. Введи одно из слов в списке.',
};
