import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  taglines: {
    jeepsheep: '¿Quién ganará?',
    derby: 'Una carrera para todos',
    cup: 'Varias carreras, un título',
    daily: 'Tres pruebas al día',
  },
  more: 'Más juegos',
  allOff: 'La moderación ha desactivado aquí todos los juegos. Las ovejas duermen la siesta.',
  others: 'También: `/stats`, `/leaderboard` y `/privacy`. Usa `seed` para practicar.',
};
