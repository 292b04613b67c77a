import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  taglines: {
    jeepsheep: 'Кто победит?',
    derby: 'Одна гонка на всех',
    cup: 'Много гонок, один чемпион',
    daily: 'Три загадки в день',
  },
  more: 'Ещё игры',
  allOff: 'Модераторы отключили здесь все игры. У овец тихий час.',
  others: 'Ещё есть `/stats`, `/leaderboard` и `/privacy`. Для тренировки задай `seed`.',
};
