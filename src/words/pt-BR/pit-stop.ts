import type { Translation } from '../index.ts';

export const pitStop: Translation['pitStop'] = {
  name: 'Pit stop',
  teaser: 'Fique aí! Aos 500 m, vote no truque.',
  title: (seconds) => `🔧 Pit stop! ${seconds} s`,
  prompt: 'Vote em segredo no truque:',
  tricks: {
    boost: {
      label: 'Turbo',
      rule: '+100 m, se não levar lama',
      provedRight: (names) => `Turbo certeiro: ${names}`,
    },
    mud: {
      label: 'Lama',
      rule: 'Sua maior rival (🎯) perde 200 m',
      provedRight: (names) => `Lama certeira: ${names}`,
    },
    umbrella: {
      label: 'Sombrinha',
      rule: 'A lama volta para quem jogou',
      provedRight: (names) => `Bom faro: ${names}`,
    },
  },
  jump: 'Trocar (meio prêmio)? Antes de votar:',

  reveal: '🔧 Hora dos truques!',
  fates: {
    boosted: {
      told: ({ a }) => `${a} decola!`,
      credit: (names) => `Gasolina de ${names}`,
    },
    bogged: {
      told: ({ a }) => `${a} acelera direto para a lama.`,
      credit: (names) => `Ideia de ${names}`,
    },
    splatted: {
      told: ({ a, b }) => `${a} enlameia ${b}!`,
      credit: (names) => `Mãos sujas: ${names}`,
    },
    backfired: {
      told: ({ a, b }) => `${a} mira em ${b}. Gol contra!`,
      credit: (names) => `Parabéns, ${names}`,
    },
    returned: {
      told: ({ a }) => `${a} devolve a lama!`,
      credit: (names) => `Sombrinha de ${names}`,
    },
    dry: {
      told: ({ a }) => `${a} abre a sombrinha. Céu limpo.`,
      credit: (names) => `Previsão de ${names}`,
    },
  },
  byLot: 'Ninguém votou, e a ovelha escolheu.',
  tied: (names) => `🎲 No sorteio: ${names}`,
  jumpedTo: (sheep, names) => `🦘 Agora com ${sheep}: ${names}`,
  jumpedOff: (names) => `🙈 Troca errada: ${names}`,
};
