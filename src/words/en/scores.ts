import { figure, ordinal, plural, points } from './grammar.ts';

const days = (count: number): string => plural(count, { one: '# day', other: '# days' });
const nth = (place: number): string =>
  ordinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });

export const stats = {
  tally: (played: number, wins: number): string =>
    `${figure(played)} played · ${plural(wins, { one: '# win', other: '# wins' })}`,
  results: (best: number, average: number, par: number): string =>
    `best ${figure(best)} · average ${figure(average)} · par ${figure(par)}`,
  streak: (length: number, longest: number): string =>
    `🔥 Daily streak: ${days(length)} · longest ${figure(longest)}`,
};

export const leaderboard = {
  allGames: 'All games',
  points,
  empty: 'Nobody has scored yet. First place is there for the taking!',
  yours: (total: number, place: number | undefined): string =>
    `You have **${points(total)}**${place ? `, and are ${nth(place)}` : ''}.`,
  resets: (when: string): string => `A new week starts ${when}`,
};
