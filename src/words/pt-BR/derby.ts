import type { Translation } from '../index.ts';
import { figure, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**Galera, escolham uma ovelha!**\nAs escolhas fecham em ${seconds} s.`,
  others: (count) => `mais ${figure(count)}`,
  calledIt: (right, pickers) => `🎉 Acertos: ${figure(right)} de ${figure(pickers)}`,
  paid: (paid, names) => `+${points(paid)} no /leaderboard: ${names}`,
  unpaid: (names) => `Sem pontos desta vez (“Meu resultado” explica): ${names}`,
  nobodyRight: 'Ninguém acertou',
  nobodyRightComment: 'Deu zebra. O prêmio fica com as ovelhas.',
  nobodyCame: 'Ninguém escolheu, então as ovelhas voltaram para o almoço.',
  myResult: 'Meu resultado',
  checkAgain: 'Conferir de novo',
  backing: (sheep) => `Você torce por ${sheep}.`,
  canSwitch: 'Dá para trocar até o fim da contagem.',
  picksClosed: 'As escolhas fecharam, e a corrida começou.',
  backedWinner: (sheep) => `🎉 Você torceu por ${sheep}, que venceu!`,
  backedLoser: (sheep, winner) => `Você torceu por ${sheep}, mas deu ${winner}.`,
  notPickedYet: 'Você ainda não escolheu nesta corrida.',
  didNotPick: 'Você não escolheu nesta corrida.',
};
