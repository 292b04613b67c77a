import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Coupe : course ${race}/${races}`,
  startNow: 'Lancer',
  lastRace: 'La dernière course compte double !',
  yourPlace: (place, players, score) =>
    `Ta place dans la coupe : **${figure(place)}** sur ${figure(players)}, avec un score de **${score}**.`,
  endedEarly: (race) => `Aucun prono dans la course ${race}, donc la coupe s’arrête là.`,
  noChampion: 'Les moutons gardent la coupe',
  tooFew: (fewest) => `Pas de points : il faut ${fewest} personnes pour qu’une coupe en rapporte.`,
  scoring: 'Moins de fans, plus de gains.',
  pays: (prize) => `Vaut ${prize}`,
  race: (race) => `Course ${race}`,
  gained: (gain) => `Score de coupe +${gain}`,
  entrants: (count) => `En lice : ${figure(count)}`,
  drumroll: '🥁 Et la coupe revient à…',
  champion: (name) => `👑 La coupe revient à ${name} !`,
  tieBreak: 'À égalité, mais plus rapide au prono.',
  lastWinner: (sheep) => `Dernière course : victoire pour ${sheep}.`,
};
