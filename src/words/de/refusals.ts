import type { Translation } from '../index.ts';
import { anyOf, figure } from './grammar.ts';

export const refusals: Translation['refusals'] = {
  unknown: () => 'Das kenne ich nicht. `/help` zeigt dir, was wir spielen können.',
  notYours: (command) =>
    `Dieses Spiel gehört jemand anderem. Mit \`/${command}\` startest du dein eigenes!`,
  notKept: (command) =>
    `Dieser Knopf ist in Rente. Mit \`/${command}\` bekommst du dein letztes Spiel oder ein neues.`,
  oneAtATime: () => 'Eins nach dem anderen! Dein anderes Spiel läuft noch.',
  nothingToGiveUp: () => 'Du hast noch keinen Zug gemacht, also gibt es nichts aufzugeben.',
  nothingChanged: () => 'Das war schon so, also hat sich nichts geändert.',
  seedTooLong: (longest) => `Ein Seed darf höchstens ${figure(longest)} Zeichen haben.`,
  barred: () => 'Die Moderation hat dich auf diesem Server für meine Spiele gesperrt.',
  gameOff: (command) =>
    `Die Moderation hat \`/${command}\` auf diesem Server ausgeschaltet. Woanders kannst du es weiter spielen.`,
  wrongChannel: (channels) => `Keine Spiele in diesem Kanal! Gespielt wird in ${anyOf(channels)}.`,
  tooFast: (most, when) =>
    `Immer mit der Ruhe! Ich poste pro Person ${figure(most)} Nachrichten in der Minute. Weiter geht es ab ${when}.`,
  serversOnly: () =>
    'Ranglisten gehören zu Servern, also frag mich auf einem. `/stats` geht überall.',
};
