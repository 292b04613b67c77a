import type { Translation } from '../index.ts';
import { figure, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**Все выбираем овцу!**\nВыбор закроется через ${seconds} с.`,
  others: (count) => `ещё ${figure(count)}`,
  calledIt: (right, pickers) => `🎉 Угадали: ${figure(right)} из ${figure(pickers)}`,
  paid: (paid, names) => `+${points(paid)} в /leaderboard: ${names}`,
  unpaid: (names) => `На этот раз без очков (причина — по кнопке «Мой результат»): ${names}`,
  nobodyRight: 'Никто не угадал',
  nobodyRightComment: 'Призовые остаются овцам.',
  nobodyCame: 'Никто не сделал выбор, и овцы ушли дообедывать.',
  myResult: 'Мой результат',
  checkAgain: 'Обновить',
  backing: (sheep) => `Твой выбор — ${sheep}.`,
  canSwitch: 'Пока идёт отсчёт, можно передумать.',
  picksClosed: 'Выбор закрыт, гонка уже идёт.',
  backedWinner: (sheep) => `🎉 Твой выбор — ${sheep}, и это победа!`,
  backedLoser: (sheep, winner) => `Твой выбор — ${sheep}, но побеждает ${winner}.`,
  notPickedYet: 'Овца на эту гонку ещё не выбрана.',
  didNotPick: 'В этой гонке ты не участвуешь: овца не выбрана.',
};
