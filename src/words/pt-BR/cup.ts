import type { Translation } from '../index.ts';
import { figure, nth } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Copa: corrida ${race}/${races}`,
  startNow: 'Largar agora',
  lastRace: 'A última corrida vale o dobro!',
  yourPlace: (place, players, score) =>
    `Sua posição na copa é **${nth(place)}** de ${figure(players)}, com pontuação de **${score}**.`,
  endedEarly: (race) => `Ninguém escolheu na corrida ${race}, então a copa acaba aqui.`,
  noChampion: 'A taça fica com as ovelhas',
  tooFew: (fewest) => `Sem pontos: para pontuar, a copa precisa de ${fewest} participantes.`,
  scoring: 'Menos torcida, mais prêmio.',
  pays: (prize) => `Paga ${prize}`,
  race: (race) => `Corrida ${race}`,
  gained: (gain) => `+${gain} na copa`,
  entrants: (count) => `Participantes: ${figure(count)}`,
  drumroll: '🥁 E a taça vai para…',
  champion: (name) => `👑 A taça vai para ${name}!`,
  tieBreak: 'Empatou, mas escolheu antes.',
  lastWinner: (sheep) => `Na última corrida, deu ${sheep}.`,
};
