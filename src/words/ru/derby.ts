import type { Translation } from '../index.ts';
import { figure, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**Выбирай овцу!** Ещё ${seconds} с`,
  countdownUntil: (when) => `**Выбирай овцу!** Старт ${when}.`,
  noBackers: 'Без фанатов',
  calledIt: (right, pickers) => `🎉 Угадали: ${figure(right)} из ${figure(pickers)}`,
  paidOn: 'В /leaderboard этого сервера:',
  paid: (paid, names) => `+${points(paid)}: ${names}`,
  unpaid: (names) => `Без очков: ${names}`,
  nobodyRight: 'Никто не угадал',
  nobodyRightComment: 'Призовые остаются овцам.',
  nobodyCame: 'Никто не сделал выбор, и овцы ушли дообедывать.',
  myResult: 'Мой результат',
  picked: (sheep) => `Твой выбор: ${sheep}.`,
  jumped: (sheep) => `Пересадка за полприза: ${sheep}.`,
  voted: 'Твой голос принят.',
  votedFor: (trick) => `Твой голос: ${trick}.`,
  notPickedYet: 'Овца ещё не была выбрана.',
  asOf: (when) => `Это было ${when}.`,
  backedWinner: (sheep) => `🎉 Твой выбор — ${sheep}, и это победа!`,
  backedLoser: (sheep, winner) => `Твой выбор — ${sheep}, но побеждает ${winner}.`,
  didNotPick: 'В этой гонке ты не участвуешь: овца не выбрана.',
};
