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
  crowns: (count: number): string => `👑 Weeks won in this server: ${figure(count)}`,
};

export const leaderboard = {
  allGames: 'All games',
  points,
  /** In place of a name that a moderator has cleared. */
  nameless: 'A shy sheep',
  /** The last item in a list of names. */
  others: (count: number): string => `${figure(count)} more`,
  empty: (command: string): string =>
    `Nobody has scored yet. Try \`/${command}\`, and take first place!`,
  nobodyScored: 'Nobody scored.',
  yourPoints: (total: number): string => `You have **${points(total)}**.`,
  yourPlace: (total: number, place: number): string =>
    `You have **${points(total)}**, and are ${nth(place)}.`,
  more: 'More',
  crown: "👑 marks last week's winner",
  newDay: (when: string): string => `A new day starts ${when}`,
  newWeek: (when: string): string => `A new week starts ${when}`,
};
