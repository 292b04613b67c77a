import { figure, points } from './grammar.ts';

export const derby = {
  countdown: (seconds: number): string =>
    `**Everybody pick a sheep!**\nPicks close in ${seconds} s.`,
  /** The last item in a list of names. */
  others: (count: number): string => `${figure(count)} more`,
  calledIt: (right: number, pickers: number): string =>
    `🎉 ${figure(right)} of ${figure(pickers)} called it`,
  paid: (paid: number, names: string): string => `+${points(paid)} on the /leaderboard: ${names}`,
  unpaid: (names: string): string => `No points this time (“My result” says why): ${names}`,
  nobodyRight: 'Nobody called it',
  nobodyRightComment: 'The sheep keep the prize money.',
  nobodyCame: 'Nobody picked, so the sheep went back to their lunch.',
  myResult: 'My result',
  checkAgain: 'Check again',
  backing: (sheep: string): string => `You're backing ${sheep}.`,
  canSwitch: 'You can switch until the countdown ends.',
  picksClosed: 'Picks have closed, and the race is on.',
  backedWinner: (sheep: string): string => `🎉 You backed ${sheep}, the winner!`,
  backedLoser: (sheep: string, winner: string): string => `You backed ${sheep}, but ${winner} won.`,
  notPickedYet: "You haven't picked in this race yet.",
  didNotPick: "You didn't pick in this race.",
};
