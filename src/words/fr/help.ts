import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  taglines: {
    jeepsheep: 'Qui va gagner ?',
    derby: 'Une course pour tous',
    cup: 'Des courses, un seul titre',
    daily: 'Trois énigmes par jour',
  },
  more: 'Plus de jeux',
  allOff: 'La modération a désactivé tous les jeux ici. Les moutons font la sieste.',
  others: 'Et aussi `/stats`, `/leaderboard` et `/privacy`. Une `seed` sert à s’entraîner.',
};
