import type { Translation } from '../index.ts';

export const pitStop: Translation['pitStop'] = {
  name: 'Arrêt au stand',
  teaser: 'Reste là ! À 500 m, on vote une ruse.',
  title: (seconds) => `🔧 Au stand ! ${seconds} s`,
  prompt: 'Vote une ruse en secret :',
  tricks: {
    boost: {
      label: 'Turbo',
      rule: '+100 m, sauf si la boue te touche',
      provedRight: (names) => `Bien vu : ${names}`,
    },
    mud: {
      label: 'Boue',
      rule: 'Ton grand rival (🎯) perd 200 m',
      provedRight: (names) => `Dans le mille : ${names}`,
    },
    umbrella: {
      label: 'Parapluie',
      rule: 'La boue retourne à l’envoyeur',
      provedRight: (names) => `Quel flair : ${names}`,
    },
  },
  jump: 'Changer (demi-gain) ? Avant de voter :',

  reveal: '🔧 Place aux ruses !',
  fates: {
    boosted: {
      told: ({ a }) => `${a} décolle !`,
      credit: (names) => `Plein fait par ${names}`,
    },
    bogged: {
      told: ({ a }) => `${a} fonce droit dans la boue.`,
      credit: (names) => `Une idée signée ${names}`,
    },
    splatted: {
      told: ({ a, b }) => `${a} repeint ${b} !`,
      credit: (names) => `Les mains sales : ${names}`,
    },
    backfired: {
      told: ({ a, b }) => `${a} vise ${b}. Boomerang !`,
      credit: (names) => `Bravo, ${names}`,
    },
    returned: {
      told: ({ a }) => `${a} renvoie la boue !`,
      credit: (names) => `Parapluie tenu par ${names}`,
    },
    dry: {
      told: ({ a }) => `${a} ouvre son parapluie. Pas un nuage.`,
      credit: (names) => `Météo signée ${names}`,
    },
  },
  byLot: 'Aucun vote : le mouton a choisi.',
  tied: (names) => `🎲 Au tirage : ${names}`,
  jumpedTo: (sheep, names) => `🦘 Désormais avec ${sheep} : ${names}`,
  jumpedOff: (names) => `🙈 Mauvais plan : ${names}`,
};
