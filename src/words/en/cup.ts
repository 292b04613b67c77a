import { figure } from './grammar.ts';

export const cup = {
  title: (race: number, races: number): string => `🏆 Cup: race ${race} of ${races}`,
  startNow: 'Start now',
  lastRace: 'The last race counts double!',
  yourPlace: (place: number, players: number, score: number): string =>
    `Your place in the cup is **${figure(place)}** of ${figure(players)}, with a score of **${score}**.`,
  endedEarly: (race: number): string => `Nobody picked in race ${race}, so the cup ends here.`,
  noChampion: 'The sheep keep the cup',
  tooFew: (fewest: number): string => `No points: a cup needs ${fewest} players for those.`,
  scoring: 'Fewer backers, bigger prize.',
  pays: (prize: number): string => `Pays ${prize}`,
  race: (race: number): string => `Race ${race}`,
  gained: (gain: number): string => `Cup score +${gain}`,
  entrants: (count: number): string => `Players: ${figure(count)}`,
  drumroll: '🥁 And the cup goes to…',
  champion: (name: string): string => `👑 The cup goes to ${name}!`,
  tieBreak: 'It was a tie, and the quicker pick won.',
  lastWinner: (sheep: string): string => `The last race went to ${sheep}.`,
};
