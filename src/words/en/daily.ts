import { figure, plural } from './grammar.ts';

export const daily = {
  step: (number: number, total: number, title: string): string =>
    `**${title}** · ${number} of ${total}`,
  rules: 'One attempt a day, for double points.',
  results: {
    guess: (guesses: number): string =>
      `🔢 Number: ${plural(guesses, { one: '# guess', other: '# guesses' })}`,
    password: (attempts: number, won: boolean): string =>
      `🔐 Password: ${won ? plural(attempts, { one: '# attempt', other: '# attempts' }) : 'denied'}`,
    bargain: (paid: number, overpaid: number): string =>
      `💰 Bargain: $${figure(paid)}, ${overpaid === 0 ? 'perfect' : `$${figure(overpaid)} over`}`,
  },
  ratings: {
    guess: '🔢 Number',
    password: '🔐 Password',
    bargain: '💰 Bargain',
  },
  score: (points: number): string => `${points} of 20 points`,
  streak: (days: number): string => `🔥 Streak: ${plural(days, { one: '# day', other: '# days' })}`,
  next: (when: string): string => `The next one opens ${when}.`,
  lapsed: "This one has lapsed. Type `/daily` for today's.",
  share: 'Share',
  shared: (player: string): string => `${player} played the daily`,
  playToo: 'Play the daily',
};
