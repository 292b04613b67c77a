import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Coupe : course ${race} sur ${races}`,
  startNow: 'Lancer maintenant',
  scoring:
    'Un bon prono vaut 2, ou 3 si moins d’un tiers d’entre vous a vu juste. On peut rejoindre la coupe à chaque course !',
  lastRace: 'La dernière course compte double !',
  scored: (right, pickers, score) =>
    plural(right, {
      one: `# bon prono sur ${figure(pickers)}, qui vaut ${score}`,
      many: `# de bons pronos sur ${figure(pickers)}, qui valent ${score} chacun`,
      other: `# bons pronos sur ${figure(pickers)}, qui valent ${score} chacun`,
    }),
  moreRows: (count) => `…et ${figure(count)} de plus`,
  yourPlace: (place, players, score) =>
    `Ta place dans la coupe : **${figure(place)}** sur ${figure(players)}, avec un score de **${score}**.`,
  endedEarly: (race) => `Aucun prono dans la course ${race}, donc la coupe s’arrête là.`,
  champions: (count) =>
    plural(count, {
      one: '👑 Notre as du prono',
      many: '👑 Nos # d’as du prono',
      other: '👑 Nos # as du prono',
    }),
  noChampion: 'Les moutons gardent la coupe',
  tooFew: (fewest) => `Pas de points : il faut ${fewest} personnes pour qu’une coupe en rapporte.`,
};
