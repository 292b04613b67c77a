import type { Translation } from '../index.ts';
import { list } from './grammar.ts';

export const duel: Translation['duel'] = {
  challenges: (challenger, opponent) => `¡${challenger} reta a ${opponent}!`,
  challengesAnyone: (challenger) => `¡${challenger} reta a quien se atreva!`,
  versus: (one, other) => `¡${list([one, other])}, a topetazo limpio!`,
  rules: {
    guess: 'El mismo número, en privado. Gana quien use menos intentos.',
    password: 'La misma contraseña, en privado. Gana quien use menos intentos.',
    bargain: 'El mismo regateo, en privado. Gana quien pague menos.',
  },
  ends: (when) => `El tiempo se acaba ${when}.`,
  accept: 'Aceptar',
  decline: 'Rechazar',
  play: 'Jugar',

  acceptFirst: 'Pulsa primero «Aceptar» y la prueba es tuya.',
  notInIt: 'Este duelo es entre otras dos personas. ¡Escribe `/duel` para empezar el tuyo!',
  waiting: 'El canal verá los dos resultados cuando ambas partes terminen.',
  checkAgain: 'Volver a mirar',

  wins: (winner) => `🏆 ¡Gana ${winner}!`,
  tie: '🤝 ¡Empate!',
  gaveUp: 'Se rindió',
  unfinished: 'Se quedó sin tiempo',
  declined: 'Reto rechazado. Vuelve la paz al corral.',
  lapsed: 'Se acabó el tiempo sin que nadie ganara. Todo el mundo a pastar.',
  abandoned: 'Alguien se fue, así que este duelo no cuenta para nadie.',
  erased: 'Este duelo ya terminó. Alguien se fue después, así que el resultado ya no está.',
  rematch: 'Revancha',
};

export const duelRefusals: Translation['refusals'] = {
  duelWithSelf: () => 'No puedes retar a tu reflejo. Siempre sería empate.',
  duelWithBot: () => 'Los bots no pueden pulsar botones. ¡Reta a una persona!',
  nobodyToDuel: () => 'Aquí solo estamos tú y yo. Escribe `/duel` donde lo vea más gente.',
  notYourDuel: () =>
    'Ese botón es para otra persona. ¡Escribe `/duel` para empezar tu propio duelo!',
  duelAccepted: () => 'Ya aceptaste. ¡Pulsa «Jugar»!',
  rematchOffered: () => 'Ya hay una revancha propuesta. Búscala más abajo en el chat.',
};
