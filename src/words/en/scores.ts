import { counted, figure } from './common.ts';

// Made on first use, since loading locale data slows the start.
let ordinals: Intl.PluralRules | undefined;
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

function ordinal(place: number): string {
  ordinals ??= new Intl.PluralRules('en', { type: 'ordinal' });
  return `${place}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;
}

export const statsWords = {
  title: '📊 Stats',
  description: 'Games played, wins, best results and the daily streak',
  playerOption: 'Whose stats to show (yours, if left out)',
  tally: (played: number, wins: number): string =>
    `${figure(played)} played · ${counted(wins, 'win')}`,
  results: (best: number, average: number, par: number): string =>
    `best ${figure(best)} · average ${figure(average)} · par ${figure(par)}`,
  streak: (days: number, longest: number): string =>
    `🔥 Daily streak: ${counted(days, 'day')} · longest ${figure(longest)}`,
};

export const leaderboardWords = {
  title: '🏆 Leaderboard',
  description: "This server's top ten, by points",
  gameOption: 'One game only (all games, if left out)',
  periodOption: 'This week (the default) or all time',
  periods: { week: 'this week', all: 'all time' },
  allGames: 'All games',
  points: (points: number): string => counted(points, 'point'),
  empty: 'Nobody has scored yet. First place is there for the taking: try `/daily`!',
  yours: (points: number, place: number | undefined): string =>
    `You have **${counted(points, 'point')}**${place ? `, and are ${ordinal(place)}` : ''}.`,
  resets: (when: string): string => `A new week starts ${when}`,
  serversOnly: 'Leaderboards belong to servers, so ask me in one. `/stats` works anywhere.',
};
