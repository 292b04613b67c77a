import type { Translation } from '../index.ts';

export const privacy: Translation['privacy'] = {
  statement: [
    'Sous ton identifiant Discord, jusqu’à ce que tu supprimes tes données, je conserve :',
    '- ta dernière partie de chaque jeu, avec les noms de moutons et la seed que tu as pu saisir',
    '- tes totaux et ta série de défis du jour',
    '- tes points et ton nom d’affichage sur chaque serveur où tu joues',
    '- ta participation aux derbys, coupes et duels, jusqu’à un jour après leur fin',
    '',
    'Pendant qu’une partie se déroule, je conserve aussi le jeton qui me permet de modifier son message. Je ne peux pas lire tes messages, et je ne conserve jamais le texte du formulaire de mot de passe, sauf s’il figure dans la liste.',
  ].join('\n'),
  afterDeletion:
    'Après la suppression, il ne reste que des empreintes hachées avec une clé, qui ne nomment personne : une pour le défi du jour, jusqu’à son expiration, et une pour toute mesure que la modération d’un serveur t’a imposée.',
  export: 'Exporter',
  exported:
    'Voici tout ce que j’ai sur toi, hormis les jetons et les secrets des parties en cours.',
  delete: 'Supprimer mes données',
  areYouSure:
    '**Tout supprimer ?**\nTes parties en cours, tes statistiques, tes points et ta série disparaîtront, sur tous les serveurs. C’est irréversible.',
  confirm: 'Oui, supprimer',
  cancel: 'Garder mes données',
  deleted: 'Tes données sont supprimées. Les moutons n’ont jamais entendu parler de toi.',
};
