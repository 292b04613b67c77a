import { figure, points } from './grammar.ts';

export const derby = {
  countdown: (seconds: number): string => `**Pick a sheep!** ${seconds} s left`,
  /** `when` is a time that counts down by itself, such as "in 5 minutes". */
  countdownUntil: (when: string): string => `**Pick a sheep!** Picks close ${when}.`,
  noBackers: 'No backers',
  calledIt: (right: number, pickers: number): string =>
    `🎉 ${figure(right)} of ${figure(pickers)} called it`,
  paidOn: "On this server's /leaderboard:",
  paid: (paid: number, names: string): string => `+${points(paid)}: ${names}`,
  unpaid: (names: string): string => `No points: ${names}`,
  nobodyRight: 'Nobody called it',
  nobodyRightComment: 'The sheep keep the prize money.',
  nobodyCame: 'Nobody picked, so the sheep went back to their lunch.',
  myResult: 'My result',
  // "My result" is never updated, so it speaks of the past.
  picked: (sheep: string): string => `You picked ${sheep}.`,
  jumped: (sheep: string): string => `You jumped to ${sheep}, for half the prize.`,
  voted: 'Your vote went in.',
  votedFor: (trick: string): string => `You voted for ${trick}.`,
  notPickedYet: "You hadn't picked yet.",
  asOf: (when: string): string => `That was ${when}.`,
  backedWinner: (sheep: string): string => `🎉 You backed ${sheep}, the winner!`,
  backedLoser: (sheep: string, winner: string): string => `You backed ${sheep}, but ${winner} won.`,
  didNotPick: "You didn't pick in this race.",
};
