import type { Translation } from '../index.ts';
import { counted, figure } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${counted(players, 'persona', 'personas')} · ${counted(games, 'partida', 'partidas')}`;

export const manage: Translation['manage'] = {
  thisWeek: (players, games) => `Esta semana: ${activity(players, games)}`,
  lastWeek: (players, games) => `Semana pasada: ${activity(players, games)}`,

  channels: {
    title: 'Canales',
    hint: 'Dónde se puede jugar. Los hilos siguen a su canal.',
    everywhere: 'Todos los canales',
  },
  games: { title: 'Juegos', hint: 'Los marcados están activos.', none: 'Ningún juego' },
  text: {
    title: 'Texto de quienes juegan',
    hint: 'Los nombres de ovejas y las semillas que escriben.',
    shown: 'Se muestra',
    hidden: 'Se cambia por texto predefinido',
  },
  language: {
    title: 'Idioma',
    hint: 'Para los mensajes públicos. Los privados van en el de quien los lee.',
    starter: 'El de quien empieza la partida',
  },
  saved: '✓ Guardado.',

  stop: 'Detener',
  stopHint: '«Detener» termina el derbi o la copa de este canal, y no cuenta para nadie.',
  nothingToStop: 'En este canal no hay derbi ni copa que detener.',
  stopped: '✓ Partida detenida. No cuenta para nadie.',
  alreadyOver: 'Esa partida ya había terminado.',

  reset: 'Reiniciar puntos',
  areYouSure: '¿Quitar todos los puntos y coronas de este servidor? No se puede deshacer.',
  confirmReset: 'Sí, reiniciar',
  cancel: 'Cancelar',
  wasReset: '✓ Todas las clasificaciones de aquí vuelven a estar vacías.',
  alreadyReset: 'Las clasificaciones ya se reiniciaron.',
  notReset: 'Las clasificaciones se quedan como están.',

  playerHint:
    'Para una sola persona, usa `/manage player:` o Moderate player en su menú Aplicaciones.',
};

export const moderate: Translation['moderate'] = {
  title: '🛡️ Moderar a una persona',
  namesShown: '✓ Sus nombres de ovejas y semillas se pueden mostrar.',
  namesCleared: '✗ Sus nombres de ovejas y semillas no se muestran.',
  mayPlay: '✓ Puede jugar aquí.',
  barred: '✗ Tiene prohibidos todos los juegos aquí.',

  clear: 'Quitar nombres',
  allow: 'Permitir nombres',
  bar: 'Prohibir jugar',
  unbar: 'Permitir jugar',
  remove: 'Quitar sus puntos',
  removed: '✓ Aquí vuelve a empezar de cero.',
  onlyHere: 'Todo esto vale solo en este servidor.',
};

export const manageRefusals: Translation['refusals'] = {
  notModerator: () => 'Eso es para quienes tienen aquí el permiso Gestionar servidor.',
  otherServer: () => 'Ese panel es de otro servidor. Escribe `/manage` para abrir el de este.',
  listFull: (most) =>
    `Eso se puede aplicar a un máximo de ${figure(most)} personas por servidor. Deshazlo antes con alguna otra.`,
};
