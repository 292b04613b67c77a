import { figure, plural } from './grammar.ts';

export const derby = {
  countdown: (seconds: number): string =>
    `**Everybody pick a sheep!**\nPicks close in ${seconds} s.`,
  backers: (count: number): string => plural(count, { one: '# backer', other: '# backers' }),
  andMore: (names: string, count: number): string => `${names} and ${figure(count)} more`,
  calledIt: (right: number, pickers: number): string =>
    `🎉 ${figure(right)} of ${figure(pickers)} called it`,
  nobodyRight: 'Nobody called it',
  nobodyRightComment: 'The sheep keep the prize money.',
  nobodyCame: 'Nobody picked, so the sheep went back to their lunch.',
  myResult: 'My result',
  backing: (sheep: string): string => `You're backing ${sheep}.`,
  canSwitch: 'You can switch until the countdown ends.',
  picksClosed: 'Picks for this derby have closed.',
  backedWinner: (sheep: string): string => `🎉 You backed ${sheep}, the winner!`,
  backedLoser: (sheep: string, winner: string): string => `You backed ${sheep}, but ${winner} won.`,
  didNotPick: "You didn't pick in this one.",
};
