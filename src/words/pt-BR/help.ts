import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  others:
    'Tem também `/stats`, `/leaderboard` e `/privacy`. Dê uma `seed` a um jogo para treinar ou desafiar alguém.',
};
