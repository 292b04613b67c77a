import type { Translation } from '../index.ts';
import { anyOf, figure } from './grammar.ts';

export const refusals: Translation['refusals'] = {
  unknown: () => 'Essa eu não conheço. Digite `/help` para ver o que dá para jogar.',
  notYours: (command) =>
    `Esta partida é de outra pessoa. Digite \`/${command}\` para começar a sua!`,
  notKept: (command) =>
    `Esse botão se aposentou. Digite \`/${command}\` para ver sua última partida ou começar outra.`,
  oneAtATime: () => 'Uma de cada vez! Sua outra partida ainda está rolando.',
  nothingToGiveUp: () => 'Você ainda não fez nenhuma jogada, então não há do que desistir.',
  nothingChanged: () => 'Já estava assim, então nada mudou.',
  seedTooLong: (longest) => `Uma seed pode ter no máximo ${figure(longest)} caracteres.`,
  barred: () => 'A moderação bloqueou seu acesso aos meus jogos neste servidor.',
  gameOff: (command) =>
    `A moderação desativou \`/${command}\` neste servidor. Você ainda pode jogar em outro lugar.`,
  wrongChannel: (channels) => `Nada de jogos neste canal! Jogue em ${anyOf(channels)}.`,
  tooFast: (most, when) =>
    `Calma lá! Eu mando ${figure(most)} mensagens por minuto para cada pessoa. Você pode continuar a partir de ${when}.`,
  serversOnly: () =>
    'Os rankings são dos servidores, então peça em um deles. `/stats` funciona em qualquer lugar.',
};
