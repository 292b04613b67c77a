import type { Translation } from '../index.ts';
import { counted, people } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${people(players)} · ${counted(games, 'partida', 'partidas')}`;

export const manage: Translation['manage'] = {
  thisWeek: (players, games) => `Esta semana: ${activity(players, games)}`,
  lastWeek: (players, games) => `Semana passada: ${activity(players, games)}`,
  channels: {
    title: 'Canais',
    hint: 'Onde é permitido jogar. Os tópicos seguem o canal.',
    everywhere: 'Todos os canais',
  },
  games: { title: 'Jogos', hint: 'Os marcados estão ativos.', none: 'Nenhum jogo' },
  text: {
    title: 'Texto de quem joga',
    hint: 'Os nomes de ovelhas e as seeds que as pessoas digitam.',
    shown: 'Visível',
    hidden: 'Trocado por palavras padrão',
  },
  language: {
    title: 'Idioma',
    hint: 'Para mensagens públicas. As privadas saem no idioma de quem lê.',
    starter: 'O de quem começa a partida',
  },
  saved: '✓ Salvo.',
  stop: 'Encerrar',
  stopHint:
    '“Encerrar” acaba com o páreo ou a copa deste canal, e a partida não vale para ninguém.',
  nothingToStop: 'Não há páreo nem copa para encerrar neste canal.',
  stopped: '✓ Partida encerrada. Não vale para ninguém.',
  alreadyOver: 'Essa partida já tinha acabado.',
  reset: 'Zerar rankings',
  areYouSure: 'Tirar todos os pontos e coroas deste servidor? Não dá para desfazer.',
  confirmReset: 'Sim, zerar',
  cancel: 'Cancelar',
  wasReset: '✓ Todos os rankings daqui estão vazios de novo.',
  alreadyReset: 'Os rankings já foram zerados.',
  notReset: 'Os rankings ficam como estão.',
  playerHint: 'Para uma pessoa só, use `/manage player:` ou Moderate player no menu Apps dela.',
};

export const moderate: Translation['moderate'] = {
  title: '🛡️ Moderar pessoa',
  namesShown: '✓ Os nomes de ovelhas e as seeds desta pessoa podem aparecer.',
  namesCleared: '✗ Os nomes de ovelhas e as seeds desta pessoa não aparecem.',
  mayPlay: '✓ Esta pessoa pode jogar aqui.',
  barred: '✗ Esta pessoa está bloqueada em todos os jogos daqui.',
  clear: 'Limpar nomes',
  allow: 'Permitir nomes',
  bar: 'Bloquear',
  unbar: 'Desbloquear',
  remove: 'Tirar dos rankings',
  removed: '✓ Esta pessoa recomeça do zero aqui.',
  onlyHere: 'Tudo isso vale só neste servidor.',
};

export const manageRefusals: Translation['refusals'] = {
  notModerator: () => 'Isso é para quem tem a permissão Gerenciar servidor aqui.',
  otherServer: () => 'Esse painel é de outro servidor. Digite `/manage` para abrir o deste.',
  listFull: (most) =>
    `Dá para fazer isso com até ${people(most)} por servidor. Desfaça para outra pessoa primeiro.`,
};
