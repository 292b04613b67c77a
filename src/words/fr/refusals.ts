import type { Translation } from '../index.ts';
import { anyOf, figure } from './grammar.ts';

export const refusals: Translation['refusals'] = {
  unknown: () => 'Je ne connais pas ça. Tape `/help` pour voir à quoi on peut jouer.',
  notYours: (command) =>
    `Cette partie est à quelqu’un d’autre. Tape \`/${command}\` pour lancer la tienne !`,
  notKept: (command) =>
    `Ce bouton a fait son temps. Tape \`/${command}\` pour ta dernière partie, ou une nouvelle.`,
  oneAtATime: () => 'Une partie à la fois ! L’autre est encore en cours.',
  nothingToGiveUp: () => 'Tu n’as encore joué aucun coup, il n’y a donc rien à abandonner.',
  nothingChanged: () => 'C’était déjà comme ça, donc rien n’a changé.',
  seedTooLong: (longest) => `Une seed peut avoir ${figure(longest)} caractères au maximum.`,
  barred: () => 'La modération t’a interdit mes jeux sur ce serveur.',
  gameOff: (command) =>
    `La modération a désactivé \`/${command}\` sur ce serveur. Tu peux toujours y jouer ailleurs.`,
  wrongChannel: (channels) => `Pas de jeux dans ce salon ! Joue dans ${anyOf(channels)}.`,
  tooFast: (most, when) =>
    `Tout doux ! Je publie ${figure(most)} messages par minute et par personne. Tu pourras continuer à partir de ${when}.`,
  serversOnly: () =>
    'Les classements appartiennent aux serveurs, alors demande-moi sur l’un d’eux. `/stats` marche partout.',
};
