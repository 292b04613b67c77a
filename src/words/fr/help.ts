import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  others:
    'Et aussi `/stats`, `/leaderboard` et `/privacy`. Donne une `seed` à un jeu pour t’entraîner, ou pour défier tes potes.',
};
