import type { Translation } from '../index.ts';
import { plural } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${plural(players, { one: '# игрок', few: '# игрока', many: '# игроков', other: '# игрока' })} · ${plural(games, { one: '# игра', few: '# игры', many: '# игр', other: '# игры' })}`;

export const manage: Translation['manage'] = {
  thisWeek: (players, games) => `Эта неделя: ${activity(players, games)}`,
  lastWeek: (players, games) => `Прошлая неделя: ${activity(players, games)}`,

  channels: {
    title: 'Каналы',
    hint: 'Где можно играть. В ветках — как в их канале.',
    everywhere: 'Все каналы',
  },
  games: { title: 'Игры', hint: 'Отмеченные игры включены.', none: 'Никаких игр' },
  text: {
    title: 'Текст игроков',
    hint: 'Имена овец и сиды, которые вводят игроки.',
    shown: 'Показывать',
    hidden: 'Заменять стандартными словами',
  },
  language: {
    title: 'Язык',
    hint: 'Для общих сообщений. Личные — на языке читателя.',
    starter: 'Язык того, кто начинает игру',
  },
  saved: '✓ Сохранено.',

  stop: 'Остановить',
  stopHint: '«Остановить» завершает дерби или кубок в этом канале, и игра никому не засчитывается.',
  nothingToStop: 'В этом канале сейчас нет ни дерби, ни кубка.',
  stopped: '✓ Игра остановлена и никому не засчитывается.',
  alreadyOver: 'Эта игра уже закончилась.',

  reset: 'Сбросить рейтинги',
  areYouSure: 'Убрать все очки и короны на этом сервере? Отменить это нельзя.',
  confirmReset: 'Да, сбросить',
  cancel: 'Отмена',
  wasReset: '✓ Все рейтинги здесь снова пусты.',
  alreadyReset: 'Рейтинги уже сброшены.',
  notReset: 'Рейтинги остаются как есть.',

  playerHint:
    'Для одного человека используй `/manage player:` или Moderate player в его меню «Приложения».',
};

export const moderate: Translation['moderate'] = {
  title: '🛡️ Модерация игрока',
  namesShown: '✓ Имена овец и сиды игрока можно показывать.',
  namesCleared: '✗ Имена овец и сиды игрока не показываются.',
  mayPlay: '✓ Может здесь играть.',
  barred: '✗ Доступ ко всем играм здесь закрыт.',

  clear: 'Убрать имена',
  allow: 'Разрешить имена',
  bar: 'Закрыть доступ',
  unbar: 'Вернуть доступ',
  remove: 'Убрать из рейтингов',
  removed: '✓ Начинает здесь с нуля.',
  onlyHere: 'Всё это действует только на этом сервере.',
};

export const manageRefusals: Translation['refusals'] = {
  notModerator: () => 'Это только для тех, у кого здесь есть право «Управлять сервером».',
  otherServer: () => 'Это панель другого сервера. Для этого сервера введи `/manage`.',
  listFull: (most) =>
    `На одном сервере это можно применить максимум к ${plural(most, { one: '# игроку', other: '# игрокам' })}. Сначала отмени это для кого-то другого.`,
};
