import { figure, plural } from './grammar.ts';

export const cup = {
  title: (race: number, races: number): string => `🏆 Cup: race ${race} of ${races}`,
  startNow: 'Start now',
  scoring: 'A right pick scores 2, or 3 if under a third of you make it. Join at any race!',
  lastRace: 'The last race counts double!',
  scored: (right: number, pickers: number, score: number): string =>
    `${figure(right)} of ${figure(pickers)} called it, for ${score} each`,
  moreRows: (count: number): string => `…and ${figure(count)} more`,
  yourPlace: (place: number, players: number, score: number): string =>
    `Your place in the cup is **${figure(place)}** of ${figure(players)}, with a score of **${score}**.`,
  endedEarly: (race: number): string => `Nobody picked in race ${race}, so the cup ends here.`,
  /** Their names follow, on the next line. */
  champions: (count: number): string =>
    plural(count, { one: '👑 Our champion', other: '👑 Our # champions' }),
  noChampion: 'The sheep keep the cup',
  tooFew: (fewest: number): string => `No points: a cup needs ${fewest} players for those.`,
};
