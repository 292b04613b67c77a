import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Copa: carrera ${race} de ${races}`,
  startNow: 'Empezar ya',
  scoring: 'Acertar vale 2, o 3 si acierta menos de un tercio. ¡Únete en cualquier carrera!',
  lastRace: '¡La última carrera vale doble!',
  scored: (right, pickers, score) =>
    `Aciertos: ${figure(right)} de ${figure(pickers)}. Cada uno vale ${score}`,
  moreRows: (count) => `…y ${figure(count)} más`,
  yourPlace: (place, players, score) =>
    `Tu puesto en la copa es el **${figure(place)}** de ${figure(players)}, con una puntuación de **${score}**.`,
  endedEarly: (race) => `Nadie eligió en la carrera ${race}, así que la copa termina aquí.`,
  champions: (count) =>
    plural(count, {
      one: '👑 La copa es para',
      many: '👑 # de personas comparten la copa',
      other: '👑 # personas comparten la copa',
    }),
  noChampion: 'Las ovejas se quedan con la copa',
  tooFew: (fewest) => `Sin puntos: para darlos, una copa necesita ${fewest} participantes.`,
};
