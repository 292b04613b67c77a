import type { Translation } from '../index.ts';
import { figure, plural, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**Tippt alle auf ein Schaf!**\nTippschluss in ${seconds} s.`,
  others: (count) => plural(count, { one: '# weitere Person', other: '# weitere' }),
  calledIt: (right, pickers) => `🎉 Richtig getippt: ${figure(right)} von ${figure(pickers)}`,
  paid: (paid, names) => `+${points(paid)} im /leaderboard: ${names}`,
  unpaid: (names) => `Diesmal keine Punkte („Mein Ergebnis“ sagt, warum): ${names}`,
  nobodyRight: 'Niemand lag richtig',
  nobodyRightComment: 'Die Schafe behalten das Preisgeld.',
  nobodyCame: 'Niemand hat getippt, also machen die Schafe wieder Mittag. Mähzeit!',
  myResult: 'Mein Ergebnis',
  checkAgain: 'Aktualisieren',
  backing: (sheep) => `Du tippst auf ${sheep}.`,
  canSwitch: 'Bis zum Ende des Countdowns kannst du wechseln.',
  picksClosed: 'Tippschluss! Das Rennen läuft.',
  backedWinner: (sheep) => `🎉 Dein Tipp stimmt: ${sheep} gewinnt!`,
  backedLoser: (sheep, winner) => `Dein Tipp war ${sheep}, aber ${winner} hat gewonnen.`,
  notPickedYet: 'Du hast in diesem Rennen noch nicht getippt.',
  didNotPick: 'Du hast in diesem Rennen nicht getippt.',
};
