import type { Translation } from '../index.ts';
import { days, figure, ordinal, plural, points } from './grammar.ts';

const nth = (place: number): string => ordinal(place, { one: '#re', other: '#e' });

export const stats: Translation['stats'] = {
  tally: (played, wins) =>
    `${plural(played, { one: '# partie', many: '# de parties', other: '# parties' })} · ${plural(wins, { one: '# victoire', many: '# de victoires', other: '# victoires' })}`,
  results: (best, average, par) =>
    `record ${figure(best)} · moyenne ${figure(average)} · objectif ${figure(par)}`,
  streak: (length, longest) => `🔥 Série de défis : ${days(length)} · record ${figure(longest)}`,
  crowns: (count) => `👑 Semaines gagnées sur ce serveur : ${figure(count)}`,
};

export const leaderboard: Translation['leaderboard'] = {
  allGames: 'Tous les jeux',
  points,
  nameless: 'Un mouton timide',
  others: (count) => plural(count, { one: '# autre', other: '# autres' }),
  empty: (command) =>
    `Personne n’a encore marqué. Essaie \`/${command}\`, et prends la première place !`,
  nobodyScored: 'Personne n’a marqué.',
  yourPoints: (total) => `Tu as **${points(total)}**.`,
  yourPlace: (total, place) => `Tu as **${points(total)}**, et tu es à la ${nth(place)} place.`,
  more: 'Plus',
  crown: '👑 indique qui a gagné la semaine dernière',
  newDay: (when) => `Un nouveau jour commence ${when}`,
  newWeek: (when) => `Une nouvelle semaine commence ${when}`,
};
