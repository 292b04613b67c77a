import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Copa: carrera ${race}/${races}`,
  startNow: 'Empezar ya',
  lastRace: '¡La última carrera vale doble!',
  yourPlace: (place, players, score) =>
    `Tu puesto en la copa es el **${figure(place)}** de ${figure(players)}, con una puntuación de **${score}**.`,
  endedEarly: (race) => `Nadie eligió en la carrera ${race}, así que la copa termina aquí.`,
  noChampion: 'Las ovejas se quedan con la copa',
  tooFew: (fewest) => `Sin puntos: para darlos, una copa necesita ${fewest} participantes.`,
  scoring: 'Menos fans, más premio.',
  pays: (prize) => `Paga ${prize}`,
  race: (race) => `Carrera ${race}`,
  gained: (gain) => `+${gain} en la copa`,
  entrants: (count) => `Participantes: ${figure(count)}`,
  drumroll: '🥁 Y la copa es para…',
  champion: (name) => `👑 ¡La copa es para ${name}!`,
  tieBreak: 'Empató, pero eligió antes.',
  lastWinner: (sheep) => `La última carrera fue para ${sheep}.`,
};
