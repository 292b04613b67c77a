import type { Translation } from '../index.ts';
import { figure, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**¡Elige oveja!** ${seconds} s`,
  countdownUntil: (when) => `**¡Elige oveja!** El tiempo se acaba ${when}.`,
  noBackers: 'Sin fans',
  calledIt: (right, pickers) => `🎉 Aciertos: ${figure(right)} de ${figure(pickers)}`,
  paidOn: 'En el /leaderboard del servidor:',
  paid: (paid, names) => `+${points(paid)}: ${names}`,
  unpaid: (names) => `Sin puntos: ${names}`,
  nobodyRight: 'Nadie acertó',
  nobodyRightComment: 'Las ovejas se quedan con toda la lana.',
  nobodyCame: 'Nadie eligió, así que las ovejas volvieron a su almuerzo.',
  myResult: 'Mi resultado',
  picked: (sheep) => `Elegiste a ${sheep}.`,
  jumped: (sheep) => `Te pasaste a ${sheep}, por medio premio.`,
  voted: 'Voto recibido.',
  votedFor: (trick) => `Votaste por ${trick}.`,
  notPickedYet: 'Aún no habías elegido.',
  asOf: (when) => `Eso fue ${when}.`,
  backedWinner: (sheep) => `🎉 Ibas con ${sheep}, ¡y ganó!`,
  backedLoser: (sheep, winner) => `Ibas con ${sheep}, pero ganó ${winner}.`,
  didNotPick: 'No elegiste en esta carrera.',
};
