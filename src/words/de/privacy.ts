import type { Translation } from '../index.ts';

export const privacy: Translation['privacy'] = {
  statement: [
    'Unter deiner Discord-Nutzer-ID speichere ich Folgendes, bis du es löschst:',
    '- dein letztes Spiel jeder Art, samt den Schafnamen und dem Seed, die du eingegeben hast',
    '- deine Gesamtwerte und deine Serie beim Tagesrätsel',
    '- deine Punkte und deinen Anzeigenamen auf jedem Server, auf dem du spielst',
    '- deine Teilnahme an Derbys, Pokalen und Duellen, bis einen Tag nach ihrem Ende',
    '',
    'Während ein Spiel läuft, speichere ich außerdem das Token, mit dem ich seine Nachricht bearbeiten kann. Deine Nachrichten kann ich nicht lesen, und Text aus dem Passwortformular speichere ich nie, außer er steht auf der Liste.',
  ].join('\n'),
  afterDeletion:
    'Nach dem Löschen bleiben nur schlüsselbasierte Hashes, die niemanden nennen: einer für das heutige Tagesrätsel, bis es abläuft, und einer für alles, was die Moderation eines Servers gegen dich verhängt hat.',
  export: 'Exportieren',
  exported:
    'Hier ist alles, was ich über dich habe, außer Tokens und den Geheimnissen offener Spiele.',
  delete: 'Meine Daten löschen',
  areYouSure:
    '**Alles löschen?**\nDeine offenen Spiele, Statistiken, Punkte und deine Serie verschwinden auf allen Servern. Das lässt sich nicht rückgängig machen.',
  confirm: 'Ja, löschen',
  cancel: 'Daten behalten',
  deleted: 'Deine Daten sind gelöscht. Die Schafe haben nie von dir gehört.',
};
