import { counted } from './common.ts';

export const derbyWords = {
  title: '🏇 Sheep Derby!',
  description: 'One race for the whole channel',
  countdown: (seconds: number): string =>
    `**Everybody pick a sheep!**\nPicks close in ${seconds} s.`,
  backers: (count: number): string => counted(count, 'backer'),
  andMore: (count: number): string => `and ${count} more`,
  calledIt: (right: number, pickers: number): string => `🎉 ${right} of ${pickers} called it`,
  nobodyRight: 'Nobody called it',
  nobodyRightComment: 'The sheep keep the prize money.',
  nobodyCame: 'Nobody picked, so the sheep went back to their lunch.',
  picked: (sheep: string): string =>
    `You're backing ${sheep}. You can switch until the countdown ends.`,
  tooLate: 'Picks for that derby have closed. Type `/derby` to start the next!',
  alreadyOn:
    'A derby is already on in this channel. Join that one, or start the next when it ends!',
};
