import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  taglines: {
    jeepsheep: 'Quem vai ganar?',
    derby: 'Uma corrida para todos',
    cup: 'Várias corridas, um título',
    daily: 'Três enigmas por dia',
  },
  more: 'Mais jogos',
  allOff: 'A moderação desativou todos os jogos aqui. As ovelhas foram tirar um cochilo.',
  others: 'Tem também `/stats`, `/leaderboard` e `/privacy`. Use `seed` para treinar.',
};
