import type { Translation } from '../index.ts';
import { figure, plural, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) =>
    `**Tout le monde choisit un mouton !**\nFin des pronos dans ${seconds} s.`,
  others: (count) => plural(count, { one: '# autre', many: '# d’autres', other: '# autres' }),
  calledIt: (right, pickers) =>
    plural(right, {
      one: `🎉 # bon prono sur ${figure(pickers)}`,
      many: `🎉 # de bons pronos sur ${figure(pickers)}`,
      other: `🎉 # bons pronos sur ${figure(pickers)}`,
    }),
  paid: (paid, names) => `+${points(paid)} au /leaderboard : ${names}`,
  unpaid: (names) => `Pas de points cette fois (« Mon résultat » dit pourquoi) : ${names}`,
  nobodyRight: 'Personne n’a vu juste',
  nobodyRightComment: 'Les moutons gardent la cagnotte.',
  nobodyCame: 'Aucun prono, alors les moutons sont retournés à table.',
  myResult: 'Mon résultat',
  checkAgain: 'Actualiser',
  backing: (sheep) => `Tu mises sur ${sheep}.`,
  canSwitch: 'Tu peux changer jusqu’à la fin du compte à rebours.',
  picksClosed: 'Les pronos sont clos, la course est lancée.',
  backedWinner: (sheep) => `🎉 Tu as misé sur ${sheep}, qui a gagné !`,
  backedLoser: (sheep, winner) => `Tu as misé sur ${sheep}, mais ${winner} a gagné.`,
  notPickedYet: 'Tu n’as pas encore fait de prono pour cette course.',
  didNotPick: 'Tu n’as pas fait de prono pour cette course.',
};
