import type { Translation } from '../index.ts';

export const grounds: Translation['grounds'] = {
  grass: {
    loves: [
      ({ a }) => `Enfin une prairie ! ${a} se sent comme à la maison.`,
      ({ a }) => `De l’herbe ! Pour ${a}, le bonheur est dans le pré.`,
    ],
    hates: [
      ({ a }) => `Oh non, de l’herbe. ${a} a horreur de ça.`,
      ({ a }) => `${a} regarde l’herbe de travers. C’est réciproque.`,
    ],
  },
  rocks: {
    loves: [
      ({ a }) => `Des rochers ! ${a} a du sang de chamois.`,
      ({ a }) => `${a} bondit sur les rochers. Youpi !`,
    ],
    hates: [
      ({ a }) => `Des rochers. ${a} en a les dents qui claquent.`,
      ({ a }) => `Des rochers. ${a} tremble pour sa carrosserie.`,
    ],
  },
  water: {
    loves: [
      ({ a }) => `Plouf ! ${a} est comme un poisson dans l’eau.`,
      ({ a }) => `${a} se jette à l’eau en bêlant de joie.`,
    ],
    hates: [
      ({ a }) => `De l’eau ! ${a} a peur de rétrécir au lavage.`,
      ({ a }) => `${a} trempe une roue dans l’eau, et frissonne.`,
    ],
  },
  snow: {
    loves: [
      ({ a }) => `De la neige ! ${a} a prévu sa petite laine.`,
      ({ a }) => `${a} atteint la neige et sent déjà la raclette.`,
    ],
    hates: [
      ({ a }) => `De la neige. ${a} ne trouve pas le chauffage.`,
      ({ a }) => `${a} arrive sur la neige et se gèle les sabots.`,
    ],
  },
};

export const flock: Translation['flock'] = {
  gourmet: {
    name: 'Bêêchamel',
    character: 'Vient pour le buffet.',
    loves: ({ a }) => `Un pré ! Pour ${a}, c’est buffet à volonté.`,
    hates: ({ a }) => `${a} goûte les rochers. Pas au chocolat. Zéro étoile.`,
  },
  diva: {
    name: 'Bêêyoncé',
    character: 'Soigne son brushing.',
    loves: ({ a }) => `${a} foule la pelouse comme un tapis rouge.`,
    hates: ({ a }) => `De l’eau ! Pas le brushing, supplie ${a}.`,
  },
  sunbather: {
    name: 'Marjolaine',
    character: 'Vit pour pique-niquer.',
    loves: ({ a }) => `De l’herbe ! ${a} sort la nappe à carreaux.`,
    hates: ({ a }) => `De la neige, et ${a} n’a pris qu’un bob.`,
  },
  sneezer: {
    name: 'Pollaine',
    character: 'A le rhume des foins.',
    loves: ({ a }) => `Rien que des rochers ! ${a} respire enfin.`,
    hates: ({ a }) => `De l’herbe. ${a} va… a… a… ATCHOUM !`,
  },
  mechanic: {
    name: 'Clé de Douze',
    character: 'Bricole sa jeep la nuit.',
    loves: ({ a }) => `Des rochers ! ${a} étrenne ses amortisseurs.`,
    hates: ({ a }) => `De l’eau. ${a} entend déjà la rouille.`,
  },
  rocker: {
    name: 'Van Halaine',
    character: 'Joue du rock. Très fort.',
    loves: ({ a }) => `Des rochers ! Pour ${a}, c’est roc’n’roll.`,
    hates: ({ a }) => `De la neige ! ${a} craint pour la tournée.`,
  },
  pirate: {
    name: 'Barbe-Laine',
    character: 'Pirate à la retraite.',
    loves: ({ a }) => `Eau en vue ! ${a} hisse la grand-voile.`,
    hates: ({ a }) => `De l’herbe. ${a} a le mal de terre.`,
  },
  sleeper: {
    name: 'Roupillon',
    character: 'Compte les moutons. Zzz.',
    loves: ({ a }) => `De l’eau ! ${a} y voit un grand matelas.`,
    hates: ({ a }) => `Des rochers ! ${a} n’arrive plus à fermer l’œil.`,
  },
  surfer: {
    name: 'Bêêarritz',
    character: 'Préférerait surfer.',
    loves: ({ a }) => `Ça farte ! ${a} a trouvé l’eau.`,
    hates: ({ a }) => `De la neige ? ${a} dit que les vagues sont en panne.`,
  },
  spy: {
    name: 'Arsène Ovin',
    character: 'As du déguisement.',
    loves: ({ a }) => `${a} se glisse dans la neige en tenue de congère.`,
    hates: ({ a }) => `De l’herbe ! ${a} n’a nulle part où se cacher.`,
  },
  skater: {
    name: 'Patinette',
    character: 'Dérape à chaque virage.',
    loves: ({ a }) => `De la neige ! ${a} ouvre par un triple axel.`,
    hates: ({ a }) => `${a} tente une glissade sur les rochers. Aïe.`,
  },
  knitter: {
    name: 'Tricotine',
    character: 'Tricote au volant.',
    loves: ({ a }) => `De la neige ! ${a} a l’écharpe qu’il faut.`,
    hates: ({ a }) => `De l’eau ! ${a} lève son tricot bien haut.`,
  },
};
