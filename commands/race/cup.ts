import { gameCommand } from '../../src/engine/game-command.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { viewCup } from './cup-view.ts';
import { backersMoves, chart, meetingGame } from './meeting.ts';
import { newMeeting, nextPhase } from './meeting-rules.ts';
import type { Meeting } from './meeting-state.ts';
import { MODES, parseMode } from './rules.ts';

const USUAL_RACES = 5;

export const cup = gameCommand<Meeting>(
  {
    ...meetingGame,
    name: 'cup',
    options: [
      { name: 'races', type: 'number', range: { lowest: 3, highest: 7 } },
      { name: 'mode', type: 'text', choices: MODES },
    ],

    start: ({ seed, options, by }) => ({
      ...newMeeting(seed, parseMode(options.mode) ?? 'rally', Number(options.races ?? USUAL_RACES)),
      ...(by ? { players: { [by]: { isStarter: true } } } : { isScheduled: true }),
    }),
    moves: {
      ...backersMoves,
      go: {
        make(meeting, { by }) {
          if (meeting.phase !== 'picking' || meeting.heats.length > 0)
            return new Refusal('unknown');
          if (!meeting.players[by]?.isStarter) return new Refusal('notTheStarter');
          const started = nextPhase(meeting);
          return started.phase === 'racing' ? started : new Refusal('nobodyHasPicked');
        },
      },
    },
    view: viewCup,
  },
  { buttons: { chart } },
);
