import { gameCommand } from '../../src/engine/game-command.ts';
import { viewDerby } from './derby-view.ts';
import { backersMoves, chart, meetingGame } from './meeting.ts';
import { newMeeting } from './meeting-rules.ts';
import type { Meeting } from './meeting-state.ts';
import { MODES, parseMode } from './rules.ts';

export const derby = gameCommand<Meeting>(
  {
    ...meetingGame,
    name: 'derby',
    options: [{ name: 'mode', type: 'text', choices: MODES }],

    start: ({ seed, options }) => newMeeting(seed, parseMode(options.mode) ?? 'rally', 1),
    moves: backersMoves,
    view: viewDerby,
  },
  { buttons: { chart } },
);
