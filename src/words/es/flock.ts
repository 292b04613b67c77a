import type { Translation } from '../index.ts';

export const grounds: Translation['grounds'] = {
  grass: {
    loves: [
      ({ a }) => `¡Por fin hierba! ${a} se siente en casa.`,
      ({ a }) => `${a} pisa la hierba y sonríe de oveja a oveja.`,
    ],
    hates: [
      ({ a }) => `Ay, no, hierba. ${a} no la puede ni ver.`,
      ({ a }) => `${a} mira mal a la hierba. Es mutuo.`,
    ],
  },
  rocks: {
    loves: [
      ({ a }) => `¡Rocas! ${a} tiene sangre de cabra montés.`,
      ({ a }) => `${a} rebota feliz de roca en roca.`,
    ],
    hates: [
      ({ a }) => `Rocas. A ${a} le suenan los dientes como maracas.`,
      ({ a }) => `Rocas. ${a} sufre por la pintura.`,
    ],
  },
  water: {
    loves: [
      ({ a }) => `¡Chof! ${a} está como pez en el agua.`,
      ({ a }) => `${a} entra al agua balando de gusto.`,
    ],
    hates: [
      ({ a }) => `¡Agua! ${a} tiene miedo de encoger.`,
      ({ a }) => `${a} mete una rueda en el agua y tirita.`,
    ],
  },
  snow: {
    loves: [
      ({ a }) => `¡Nieve! ${a} trae el abrigo de fábrica.`,
      ({ a }) => `${a} ve nieve y canta villancicos.`,
    ],
    hates: [
      ({ a }) => `Nieve. ${a} no encuentra la calefacción.`,
      ({ a }) => `Nieve. A ${a} se le hielan las pezuñas.`,
    ],
  },
};

export const flock: Translation['flock'] = {
  gourmet: {
    name: 'Pastora',
    character: 'Solo vino por la comida.',
    loves: ({ a }) => `¡Hierba! Para ${a}, esto es un bufé libre.`,
    hates: ({ a }) => `${a} prueba las rocas. Una estrella.`,
  },
  diva: {
    name: 'Beeeyoncé',
    character: 'Viene de la peluquería.',
    loves: ({ a }) => `Para ${a}, la hierba es una alfombra verde.`,
    hates: ({ a }) => `¡Agua! «¡Los rizos no!», suplica ${a}.`,
  },
  sunbather: {
    name: 'Beeeranito',
    character: 'Vive para ir de pícnic.',
    loves: ({ a }) => `¡Hierba! ${a} ya saca el mantel.`,
    hates: ({ a }) => `Nieve, y ${a} solo trajo la sombrilla.`,
  },
  sneezer: {
    name: 'Achús',
    character: 'Tiene alergia al polen.',
    loves: ({ a }) => `¡Pura roca! ${a} por fin respira.`,
    hates: ({ a }) => `Hierba. ${a} va a… a… a… ¡ACHÚS!`,
  },
  mechanic: {
    name: 'Tuercas',
    character: 'Hizo su jeep a pezuña.',
    loves: ({ a }) => `¡Rocas! ${a} estrena amortiguadores.`,
    hates: ({ a }) => `Agua. ${a} ya oye crecer el óxido.`,
  },
  rocker: {
    name: 'Beeetálica',
    character: 'Toca la batería. Fuerte.',
    loves: ({ a }) => `¡Rocas! A ${a} le encanta el rock duro.`,
    hates: ({ a }) => `¡Nieve! ${a} teme que se cancele la gira.`,
  },
  pirate: {
    name: 'Barbalana',
    character: 'Se jubiló de pirata.',
    loves: ({ a }) => `¡Agua a la vista! ${a} iza la vela.`,
    hates: ({ a }) => `Hierba. ${a} se marea en tierra firme.`,
  },
  sleeper: {
    name: 'Modorra',
    character: 'Cuenta ovejas y ronca.',
    loves: ({ a }) => `Para ${a}, esto es una gran cama de agua.`,
    hates: ({ a }) => `¡Rocas! ¿Y así cómo va a dormir ${a}?`,
  },
  surfer: {
    name: 'Olaveja',
    character: 'Preferiría surfear.',
    loves: ({ a }) => `¡Hola, ola! ${a} ya está en el agua.`,
    hates: ({ a }) => `¿Nieve? ${a} dice que estas olas no funcionan.`,
  },
  spy: {
    name: 'Vellón Bond',
    character: 'Tiene mil disfraces.',
    loves: ({ a }) => `${a} se disfraza de bola de nieve.`,
    hates: ({ a }) => `¡Hierba! ${a} no tiene dónde esconderse.`,
  },
  skater: {
    name: 'Descarrío',
    character: 'Toma las curvas de lado.',
    loves: ({ a }) => `¡Nieve! ${a} abre con una pirueta.`,
    hates: ({ a }) => `${a} intenta derrapar en las rocas. Ay.`,
  },
  knitter: {
    name: 'Madeja',
    character: 'Teje al volante.',
    loves: ({ a }) => `¡Nieve! ${a} tiene la bufanda ideal.`,
    hates: ({ a }) => `¡Agua! ${a} pone el ovillo en alto.`,
  },
};
