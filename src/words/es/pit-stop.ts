import type { Translation } from '../index.ts';

export const pitStop: Translation['pitStop'] = {
  name: 'Boxes',
  teaser: '¡Ojo! A los 500 m se vota un truco.',
  title: (seconds) => `🔧 ¡A boxes! ${seconds} s`,
  prompt: 'Vota un truco en secreto:',
  tricks: {
    boost: {
      label: 'Turbo',
      rule: '+100 m, si no te cae barro',
      provedRight: (names) => `Buen turbo: ${names}`,
    },
    mud: {
      label: 'Barro',
      rule: 'Tu mejor rival (🎯) pierde 200 m',
      provedRight: (names) => `Buen barro: ${names}`,
    },
    umbrella: {
      label: 'Paraguas',
      rule: 'El barro vuelve a quien lo tira',
      provedRight: (names) => `Buen olfato: ${names}`,
    },
  },
  jump: 'Cambio (medio premio), antes de votar:',

  reveal: '🔧 ¡Hora de trucos!',
  fates: {
    boosted: {
      told: ({ a }) => `¡${a} sale como un cohete!`,
      credit: (names) => `Gasolina de ${names}`,
    },
    bogged: {
      told: ({ a }) => `${a} acelera directo al barro.`,
      credit: (names) => `Idea de ${names}`,
    },
    splatted: {
      told: ({ a, b }) => `¡${a} embarra a ${b}!`,
      credit: (names) => `Manos sucias: ${names}`,
    },
    backfired: {
      told: ({ a, b }) => `${a} apunta a ${b}. ¡Autogol!`,
      credit: (names) => `Muy bien, ${names}`,
    },
    returned: {
      told: ({ a }) => `¡${a} devuelve el barro!`,
      credit: (names) => `Paraguas de ${names}`,
    },
    dry: {
      told: ({ a }) => `${a} abre el paraguas. Ni una nube.`,
      credit: (names) => `Pronóstico de ${names}`,
    },
  },
  byLot: 'Nadie votó, así que eligió la oveja.',
  tied: (names) => `🎲 Por sorteo: ${names}`,
  jumpedTo: (sheep, names) => `🦘 Ahora con ${sheep}: ${names}`,
  jumpedOff: (names) => `🙈 Mal cambio: ${names}`,
};
