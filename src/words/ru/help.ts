import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  others:
    'А ещё есть `/stats`, `/leaderboard` и `/privacy`. Задай игре `seed` (сид), чтобы потренироваться или бросить вызов друзьям.',
};
