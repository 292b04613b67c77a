import type { Translation } from '../index.ts';
import { days, figure, ordinal, plural, points } from './grammar.ts';

export const stats: Translation['stats'] = {
  tally: (played, wins) =>
    `${figure(played)} gespielt · ${plural(wins, { one: '# Sieg', other: '# Siege' })}`,
  results: (best, average, par) =>
    `Bestwert ${figure(best)} · Schnitt ${figure(average)} · Par ${figure(par)}`,
  streak: (length, longest) => `🔥 Tagesrätsel-Serie: ${days(length)} · Rekord ${figure(longest)}`,
  crowns: (count) => `👑 Wochensiege auf diesem Server: ${figure(count)}`,
};

export const leaderboard: Translation['leaderboard'] = {
  allGames: 'Alle Spiele',
  points,
  nameless: 'Ein scheues Schaf',
  others: (count) => plural(count, { one: '# weitere Person', other: '# weitere' }),
  empty: (command) =>
    `Noch hat niemand gepunktet. Probier \`/${command}\` und schnapp dir Platz eins!`,
  nobodyScored: 'Niemand hat gepunktet.',
  yourPoints: (total) => `Du hast **${points(total)}**.`,
  yourPlace: (total, place) =>
    `Du hast **${points(total)}** und liegst auf dem ${ordinal(place, { other: '#.' })} Platz.`,
  more: 'Mehr',
  crown: '👑 zeigt, wer letzte Woche gewonnen hat',
  newDay: (when) => `Ein neuer Tag beginnt ${when}`,
  newWeek: (when) => `Eine neue Woche beginnt ${when}`,
};
