import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Pokal: Rennen ${race}/${races}`,
  startNow: 'Jetzt starten',
  lastRace: 'Das letzte Rennen zählt doppelt!',
  yourPlace: (place, players, score) =>
    `Im Pokal liegst du auf Platz **${figure(place)}** von ${figure(players)}. Dein Stand: **${score} Zähler**.`,
  endedEarly: (race) => `In Rennen ${race} hat niemand getippt, darum endet der Pokal hier.`,
  noChampion: 'Die Schafe behalten den Pokal',
  tooFew: (fewest) => `Keine Punkte: Dafür müssen im Pokal mindestens ${fewest} Leute mitspielen.`,
  scoring: 'Weniger Fans, mehr Gewinn.',
  pays: (prize) => `Bringt ${prize}`,
  race: (race) => `Rennen ${race}`,
  gained: (gain) => `+${gain} Zähler im Pokal`,
  entrants: (count) => `Dabei: ${figure(count)}`,
  drumroll: '🥁 Und der Pokal geht an…',
  champion: (name) => `👑 Der Pokal geht an ${name}!`,
  tieBreak: 'Gleichstand, aber schneller getippt.',
  lastWinner: (sheep) => `Das letzte Rennen ging an ${sheep}.`,
};
