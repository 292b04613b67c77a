import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${plural(players, { one: '# personne', many: '# de personnes', other: '# personnes' })} · ${plural(games, { one: '# partie', many: '# de parties', other: '# parties' })}`;

export const manage: Translation['manage'] = {
  thisWeek: (players, games) => `Cette semaine : ${activity(players, games)}`,
  lastWeek: (players, games) => `La semaine dernière : ${activity(players, games)}`,

  channels: {
    title: 'Salons',
    hint: 'Là où l’on peut jouer. Les fils suivent leur salon.',
    everywhere: 'Tous les salons',
  },
  games: {
    title: 'Jeux',
    hint: 'Ceux qui sont cochés sont activés.',
    none: 'Aucun jeu',
  },
  text: {
    title: 'Textes des membres',
    hint: 'Les noms de moutons et les seeds que les membres saisissent.',
    shown: 'Affichés',
    hidden: 'Remplacés par des mots prédéfinis',
  },
  language: {
    title: 'Langue',
    hint: 'Pour les messages publics. Les messages privés sont dans la langue de qui les lit.',
    starter: 'Celle de qui lance la partie',
  },
  saved: '✓ Enregistré.',

  stop: 'Arrêter',
  stopHint:
    '« Arrêter » met fin au derby ou à la coupe de ce salon, qui ne compte alors pour personne.',
  nothingToStop: 'Il n’y a ni derby ni coupe à arrêter dans ce salon.',
  stopped: '✓ Partie arrêtée. Elle ne compte pour personne.',
  alreadyOver: 'Cette partie était déjà finie.',

  reset: 'Vider les classements',
  areYouSure: 'Retirer tous les points et toutes les couronnes de ce serveur ? C’est irréversible.',
  confirmReset: 'Oui, tout vider',
  cancel: 'Annuler',
  wasReset: '✓ Ici, tous les classements sont de nouveau vides.',
  alreadyReset: 'Les classements ont déjà été vidés.',
  notReset: 'Les classements restent tels quels.',

  playerHint:
    'Pour une seule personne, utilise `/manage player:`, ou Moderate player dans son menu Applications.',
};

export const moderate: Translation['moderate'] = {
  title: '🛡️ Modérer une personne',
  namesShown: '✓ Ses noms de moutons et ses seeds peuvent être affichés.',
  namesCleared: '✗ Ses noms de moutons et ses seeds ne sont pas affichés.',
  mayPlay: '✓ Cette personne peut jouer ici.',
  barred: '✗ Tous les jeux lui sont interdits ici.',

  clear: 'Effacer les noms',
  allow: 'Autoriser les noms',
  bar: 'Interdire de jeu',
  unbar: 'Lever l’interdiction',
  remove: 'Ôter des classements',
  removed: '✓ Cette personne repart de zéro ici.',
  onlyHere: 'Tout ceci ne vaut que sur ce serveur.',
};

export const manageRefusals: Translation['refusals'] = {
  notModerator: () => 'C’est réservé aux personnes qui ont ici la permission Gérer le serveur.',
  otherServer: () => 'Ce panneau appartient à un autre serveur. Tape `/manage` pour celui-ci.',
  listFull: (most) =>
    `Cette mesure est limitée à ${figure(most)} personnes par serveur. Lève-la d’abord pour quelqu’un d’autre.`,
};
