import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Pokal: Rennen ${race} von ${races}`,
  startNow: 'Jetzt starten',
  scoring:
    'Ein richtiger Tipp bringt 2 Zähler, und sogar 3, wenn weniger als ein Drittel von euch so tippt. Einsteigen geht bei jedem Rennen!',
  lastRace: 'Das letzte Rennen zählt doppelt!',
  scored: (right, pickers, score) =>
    `Richtig getippt: ${figure(right)} von ${figure(pickers)}, dafür gibt es je ${score} Zähler`,
  moreRows: (count) => plural(count, { one: '…und # weitere Person', other: '…und # weitere' }),
  yourPlace: (place, players, score) =>
    `Im Pokal liegst du auf Platz **${figure(place)}** von ${figure(players)}. Dein Stand: **${score} Zähler**.`,
  endedEarly: (race) => `In Rennen ${race} hat niemand getippt, darum endet der Pokal hier.`,
  champions: (count) =>
    plural(count, { one: '👑 Der Pokal geht an', other: '👑 Unsere # Champions' }),
  noChampion: 'Die Schafe behalten den Pokal',
  tooFew: (fewest) => `Keine Punkte: Dafür müssen im Pokal mindestens ${fewest} Leute mitspielen.`,
};
