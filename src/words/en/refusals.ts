import type { NumberProblem, Range } from '../../rules/typed.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: "I couldn't read that as a number.",
  notWhole: "That isn't a whole number.",
  ambiguous: 'That dot could mark thousands or decimals, so please leave it out.',
  outOfRange: 'That number is out of range.',
};

/** Why something was not done. Each is told in private, and costs no turn. */
export const refusals = {
  unknown: (): string => "I don't know that one. Type `/help` to see what we can play.",
  notYours: (command: string): string =>
    `This game belongs to someone else. Type \`/${command}\` to start your own!`,
  notKept: (command: string): string =>
    `That button has had its day. Type \`/${command}\` for your latest game, or a new one.`,
  oneAtATime: (): string => 'One at a time! Your other game is still playing out.',
  nothingToGiveUp: (): string => "You haven't made a move yet, so there is nothing to give up.",
  nothingChanged: (): string => 'That is how it was already, so nothing has changed.',
  seedTooLong: (longest: number): string => `A seed can be ${figure(longest)} characters at most.`,
  badNumber: (problem: NumberProblem, { lowest, highest }: Range): string =>
    `${NUMBER_PROBLEMS[problem]} Type a whole number from ${figure(lowest)} to ${figure(highest)}, in digits.`,

  nameInvisible: (sheep: number): string =>
    `The name for sheep ${sheep} is blank or invisible, so it was not applied.`,
  nameTooLong: (sheep: number, longest: number): string =>
    `The name for sheep ${sheep} is too long, so it was not applied. It can have ${longest} characters.`,
  nameTooWide: (sheep: number): string =>
    `The name for sheep ${sheep} is too long to fit on a button, so it was not applied.`,
  nameTaken: (sheep: number, other: number): string =>
    `The name for sheep ${sheep} looks the same as that of sheep ${other}, so the new one was not applied.`,
  notTheStarter: (): string => 'Only whoever started this cup can cut the countdown short.',
  nobodyHasPicked: (): string => 'Nobody has picked yet. Pick a sheep first, and then start!',
  chartNotKept: (): string =>
    'That race is not kept any more, but you can replay it: type `/jeepsheep` with the `seed` and `mode` printed under its result. The replay has the same chart.',

  notALetter: (): string =>
    "That isn't one letter from a to z. Type a single letter, with no accent.",
  blankPassword: (): string =>
    'That was blank, so it cost no attempt. Type one of the words on the list.',

  serversOnly: (): string =>
    'Leaderboards belong to servers, so ask me in one. `/stats` works anywhere.',
};
