import type { Translation } from '../index.ts';
import { anyOf, figure } from './grammar.ts';

export const refusals: Translation['refusals'] = {
  unknown: () => 'Eso no lo conozco. Escribe `/help` para ver a qué podemos jugar.',
  notYours: (command) =>
    `Esta partida es de otra persona. ¡Escribe \`/${command}\` para empezar la tuya!`,
  notKept: (command) =>
    `Ese botón ya se jubiló. Escribe \`/${command}\` para ver tu última partida o empezar otra.`,
  oneAtATime: () => '¡De una en una! Tu otra partida sigue en marcha.',
  nothingToGiveUp: () => 'Aún no has hecho ninguna jugada, así que no hay nada que abandonar.',
  nothingChanged: () => 'Ya estaba así, de modo que no cambió nada.',
  seedTooLong: (longest) => `Una semilla puede tener ${figure(longest)} caracteres como máximo.`,
  barred: () => 'La moderación te prohibió mis juegos en este servidor.',
  gameOff: (command) =>
    `La moderación desactivó \`/${command}\` en este servidor. Puedes seguir jugándolo en otro lugar.`,
  wrongChannel: (channels) => `¡En este canal no se juega! Juega en ${anyOf(channels)}.`,
  tooFast: (most, when) =>
    `¡Con calma! Publico ${figure(most)} mensajes por minuto para cada persona. Podrás seguir a esta hora: ${when}.`,
  serversOnly: () =>
    'Cada servidor tiene su clasificación, así que pídemela en uno. `/stats` funciona en todas partes.',
};
