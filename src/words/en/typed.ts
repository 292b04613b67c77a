import type { NumberProblem, Range } from '../../rules/typed.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: "I couldn't read that as a number.",
  notWhole: "That isn't a whole number.",
  ambiguous: 'That dot or comma could mark thousands or decimals, so please leave it out.',
  outOfRange: 'That number is out of range.',
};

export const typedRefusals = {
  badNumber: (problem: NumberProblem, { lowest, highest }: Range): string =>
    `${NUMBER_PROBLEMS[problem]} Type a whole number from ${figure(lowest)} to ${figure(highest)}, in digits.`,

  notALetter: (): string =>
    "That isn't one letter from a to z. Type a single letter, with no accent.",
  alreadyTried: (word: string): string =>
    `You have tried **${word}** already, so it cost no attempt.`,
  blankPassword: (): string =>
    'That was blank, so it cost no attempt. Type one of the words on the list.',
};
