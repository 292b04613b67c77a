import type { Translation } from '../index.ts';
import { anyOf, plural } from './grammar.ts';

export const refusals: Translation['refusals'] = {
  unknown: () => 'Такого я не знаю. Введи `/help` и посмотри, во что можно сыграть.',
  notYours: (command) => `Это чужая игра. Введи \`/${command}\`, чтобы начать свою!`,
  notKept: (command) =>
    `Эта кнопка своё отслужила. Введи \`/${command}\`, чтобы открыть последнюю игру или начать новую.`,
  oneAtATime: () => 'Не всё сразу! Другая твоя игра ещё идёт.',
  nothingToGiveUp: () => 'Не сделано ещё ни одного хода, так что сдаваться рано.',
  nothingChanged: () => 'Так уже и было, поэтому ничего не изменилось.',
  seedTooLong: (longest) =>
    `Максимальная длина сида — ${plural(longest, { one: '# символ', few: '# символа', many: '# символов', other: '# символа' })}.`,
  barred: () => 'Модераторы закрыли тебе доступ к моим играм на этом сервере.',
  gameOff: (command) =>
    `Модераторы отключили \`/${command}\` на этом сервере. В других местах играть по-прежнему можно.`,
  wrongChannel: (channels) => `В этом канале не играют! Загляни в ${anyOf(channels)}.`,
  tooFast: (most, when) =>
    `Полегче! Мой лимит на человека — ${plural(most, { one: '# сообщение', few: '# сообщения', many: '# сообщений', other: '# сообщения' })} в минуту. Продолжить можно с ${when}.`,
  serversOnly: () =>
    'Рейтинги есть только у серверов, так что спроси меня там. А `/stats` работает везде.',
};
