import type { Translation } from '../index.ts';
import { figure, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**¡Todo el mundo a elegir oveja!**\nEl tiempo se acaba en ${seconds} s.`,
  others: (count) => `${figure(count)} más`,
  calledIt: (right, pickers) => `🎉 Aciertos: ${figure(right)} de ${figure(pickers)}`,
  paid: (paid, names) => `+${points(paid)} en el /leaderboard: ${names}`,
  unpaid: (names) => `Esta vez sin puntos («Mi resultado» explica por qué): ${names}`,
  nobodyRight: 'Nadie acertó',
  nobodyRightComment: 'Las ovejas se quedan con toda la lana.',
  nobodyCame: 'Nadie eligió, así que las ovejas volvieron a su almuerzo.',
  myResult: 'Mi resultado',
  checkAgain: 'Volver a mirar',
  backing: (sheep) => `Vas con ${sheep}.`,
  canSwitch: 'Puedes cambiar hasta que se acabe el tiempo.',
  picksClosed: 'Ya no se puede elegir: la carrera está en marcha.',
  backedWinner: (sheep) => `🎉 Ibas con ${sheep}, ¡y ganó!`,
  backedLoser: (sheep, winner) => `Ibas con ${sheep}, pero ganó ${winner}.`,
  notPickedYet: 'Aún no has elegido en esta carrera.',
  didNotPick: 'No elegiste en esta carrera.',
};
