import type { Translation } from '../index.ts';

export const privacy: Translation['privacy'] = {
  statement: [
    'Até você apagar seus dados, eu guardo, junto com seu ID de usuário do Discord:',
    '- sua última partida de cada jogo, com os nomes de ovelhas e a seed que você tiver digitado',
    '- seus totais e sua sequência no desafio do dia',
    '- seus pontos e seu nome de exibição em cada servidor onde você joga',
    '- sua participação em páreos, copas e duelos, até um dia depois de terminarem',
    '',
    'Enquanto uma partida se desenrola, também guardo o token que me permite editar a mensagem dela. Não consigo ler suas mensagens e nunca guardo texto do formulário de senha, a menos que ele esteja na lista.',
  ].join('\n'),
  afterDeletion:
    'Depois da exclusão, só ficam hashes com chave, que não nomeiam ninguém: um para o desafio de hoje, até ele expirar, e um para qualquer medida que a moderação de um servidor tenha imposto a você.',
  export: 'Exportar',
  exported:
    'Aqui está tudo o que tenho sobre você, exceto os tokens e os segredos das partidas em aberto.',
  delete: 'Apagar meus dados',
  areYouSure:
    '**Apagar tudo?**\nSuas partidas em aberto, estatísticas, pontos e sequência vão sumir, em todos os servidores. Não dá para desfazer.',
  confirm: 'Sim, apagar',
  cancel: 'Manter meus dados',
  deleted: 'Seus dados foram apagados. As ovelhas nunca ouviram falar de você.',
};
