import type { Puzzle } from '../../../commands/daily/rules.ts';
import { counted, figure } from './common.ts';

export const dailyWords = {
  title: '📅 Daily',
  description: 'Three puzzles, the same for everyone',
  unit: 'Points',
  step: (number: number, total: number, title: string): string =>
    `**${title}** · ${number} of ${total}`,
  rules: 'One attempt a day, for double points.',
  results: {
    guess: (guesses: number): string => `🔢 Number: ${counted(guesses, 'guess', 'guesses')}`,
    password: (attempts: number, won: boolean): string =>
      `🔐 Password: ${won ? counted(attempts, 'attempt') : 'denied'}`,
    bargain: (paid: number, overpaid: number): string =>
      `💰 Bargain: $${figure(paid)}, ${overpaid === 0 ? 'perfect' : `$${figure(overpaid)} over`}`,
  },
  ratings: {
    guess: '🔢 Number',
    password: '🔐 Password',
    bargain: '💰 Bargain',
  } satisfies Record<Puzzle, string>,
  score: (points: number): string => `${points} of 20 points`,
  streak: (days: number): string => `🔥 Streak: ${counted(days, 'day')}`,
  next: (when: string): string => `The next one opens ${when}.`,
  share: 'Share',
  shared: (player: string): string => `${player} played the daily`,
  playToo: 'Play the daily',
};
