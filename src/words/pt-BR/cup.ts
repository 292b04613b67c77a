import type { Translation } from '../index.ts';
import { figure, nth, plural } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Copa: corrida ${race} de ${races}`,
  startNow: 'Largar agora',
  scoring: 'Acertar vale 2, ou 3 se menos de um terço de vocês acertar. Entre em qualquer corrida!',
  lastRace: 'A última corrida vale o dobro!',
  scored: (right, pickers, score) =>
    `Acertos: ${figure(right)} de ${figure(pickers)}, valendo ${score} cada`,
  moreRows: (count) => `…e mais ${figure(count)}`,
  yourPlace: (place, players, score) =>
    `Sua posição na copa é **${nth(place)}** de ${figure(players)}, com pontuação de **${score}**.`,
  endedEarly: (race) => `Ninguém escolheu na corrida ${race}, então a copa acaba aqui.`,
  champions: (count) =>
    plural(count, {
      one: '👑 Quem leva a taça',
      many: '👑 # de pessoas dividem a taça',
      other: '👑 # pessoas dividem a taça',
    }),
  noChampion: 'A taça fica com as ovelhas',
  tooFew: (fewest) => `Sem pontos: para pontuar, a copa precisa de ${fewest} participantes.`,
};
