import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${plural(players, { one: '# Person', other: '# Personen' })} · ${plural(games, { one: '# Spiel', other: '# Spiele' })}`;

export const manage: Translation['manage'] = {
  thisWeek: (players, games) => `Diese Woche: ${activity(players, games)}`,
  lastWeek: (players, games) => `Letzte Woche: ${activity(players, games)}`,

  channels: {
    title: 'Kanäle',
    hint: 'Wo gespielt werden darf. Für Threads gilt dasselbe wie für ihren Kanal.',
    everywhere: 'Alle Kanäle',
  },
  games: { title: 'Spiele', hint: 'Spiele mit Häkchen sind eingeschaltet.', none: 'Keine Spiele' },
  text: {
    title: 'Texte der Mitspielenden',
    hint: 'Schafnamen und Seeds, die Mitspielende eingeben.',
    shown: 'Werden angezeigt',
    hidden: 'Durch Standardwörter ersetzt',
  },
  language: {
    title: 'Sprache',
    hint: 'Für öffentliche Nachrichten. Private kommen in der Sprache der Person, die sie liest.',
    starter: 'Sprache der Person, die startet',
  },
  saved: '✓ Gespeichert.',

  stop: 'Stopp',
  stopHint:
    '„Stopp“ beendet das Derby oder den Pokal in diesem Kanal. Das Spiel zählt dann für niemanden.',
  nothingToStop: 'In diesem Kanal läuft weder ein Derby noch ein Pokal.',
  stopped: '✓ Gestoppt. Es zählt für niemanden.',
  alreadyOver: 'Das war schon vorbei.',

  reset: 'Ranglisten leeren',
  areYouSure:
    'Alle Punkte und Kronen auf diesem Server löschen? Das lässt sich nicht rückgängig machen.',
  confirmReset: 'Ja, leeren',
  cancel: 'Abbrechen',
  wasReset: '✓ Alle Ranglisten hier sind wieder leer.',
  alreadyReset: 'Die Ranglisten wurden schon geleert.',
  notReset: 'Die Ranglisten bleiben, wie sie sind.',

  playerHint:
    'Für eine einzelne Person: `/manage player:` oder „Moderate player“ in ihrem Apps-Menü.',
};

export const moderate: Translation['moderate'] = {
  title: '🛡️ Person moderieren',
  namesShown: '✓ Schafnamen und Seeds dieser Person dürfen angezeigt werden.',
  namesCleared: '✗ Schafnamen und Seeds dieser Person werden nicht angezeigt.',
  mayPlay: '✓ Diese Person darf hier spielen.',
  barred: '✗ Diese Person ist hier für alle Spiele gesperrt.',

  clear: 'Namen ausblenden',
  allow: 'Namen erlauben',
  bar: 'Sperren',
  unbar: 'Entsperren',
  remove: 'Aus Ranglisten nehmen',
  removed: '✓ Diese Person fängt hier wieder bei null an.',
  onlyHere: 'All das gilt nur auf diesem Server.',
};

export const manageRefusals: Translation['refusals'] = {
  notModerator: () => 'Dafür brauchst du hier die Berechtigung „Server verwalten“.',
  otherServer: () =>
    'Dieses Menü gehört zu einem anderen Server. Gib für diesen hier `/manage` ein.',
  listFull: (most) =>
    `Das geht bei höchstens ${figure(most)} Personen pro Server. Heb es erst bei jemand anderem auf.`,
};
