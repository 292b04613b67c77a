import type { Translation } from '../index.ts';

export const duel: Translation['duel'] = {
  challenges: (challenger, opponent) => `${challenger} desafia ${opponent}!`,
  challengesAnyone: (challenger) => `${challenger} desafia quem tiver coragem!`,
  versus: (one, other) => `${one} contra ${other}: vai voar lã!`,
  rules: {
    guess: 'O mesmo número, em particular. Vence quem usar menos palpites.',
    password: 'A mesma senha, em particular. Vence quem usar menos tentativas.',
    bargain: 'A mesma barraca, em particular. Vence quem pagar menos.',
  },
  ends: (when) => `O tempo acaba ${when}.`,
  accept: 'Aceitar',
  decline: 'Recusar',
  play: 'Jogar',
  acceptFirst: 'Aperte “Aceitar” primeiro, e o enigma é seu.',
  notInIt: 'Este duelo é entre outras duas pessoas. Digite `/duel` para começar o seu!',
  waiting: 'O canal vê os dois resultados quando os dois lados terminarem.',
  checkAgain: 'Conferir de novo',
  wins: (winner) => `🏆 ${winner} vence!`,
  tie: '🤝 Empate!',
  gaveUp: 'Desistiu',
  unfinished: 'Estourou o tempo',
  declined: 'Desafio recusado. A paz reina no pasto, por enquanto.',
  lapsed: 'O tempo acabou e ninguém venceu. O rebanho voltou ao capim.',
  abandoned: 'Alguém saiu, então este duelo não vale para ninguém.',
  erased: 'Este duelo já acabou. Alguém saiu depois, então o resultado não está mais guardado.',
  rematch: 'Revanche',
};

export const duelRefusals: Translation['refusals'] = {
  duelWithSelf: () => 'Não dá para duelar com o espelho. Seria sempre empate.',
  duelWithBot: () => 'Bots não apertam botões. Desafie uma pessoa!',
  nobodyToDuel: () => 'Só tem a gente aqui. Digite `/duel` onde mais pessoas possam ver.',
  notYourDuel: () => 'Esse botão é de outra pessoa. Digite `/duel` para começar o seu duelo!',
  duelAccepted: () => 'Você já aceitou. Aperte “Jogar”!',
  rematchOffered: () => 'Já pediram revanche. Olhe mais abaixo no chat.',
};
