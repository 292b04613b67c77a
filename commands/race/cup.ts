import { gameCommand } from '../../src/engine/game-command.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { cupOutcome, cupTable } from './cup-table.ts';
import { viewCup } from './cup-view.ts';
import { chart, meetingGame, pick } from './meeting.ts';
import { backers, newMeeting, nextPhase, type Meeting } from './meeting-rules.ts';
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
    par: { result: 3, better: 'lower' },

    start: ({ seed, options, by }) => ({
      ...newMeeting(seed, parseMode(options.mode) ?? 'rally', Number(options.races ?? USUAL_RACES)),
      players: by ? { [by]: { picks: [], isStarter: true } } : {},
    }),
    moves: {
      pick,
      go: {
        make(meeting, { by }) {
          if (meeting.phase !== 'picking' || meeting.results.length > 0)
            return new Refusal('unknown');
          if (!meeting.players[by]?.isStarter) return new Refusal('notTheStarter');
          return backers(meeting, 0).length > 0
            ? nextPhase(meeting)
            : new Refusal('nobodyHasPicked');
        },
      },
    },
    outcomes({ phase, players, results }) {
      if (phase !== 'over') return undefined;
      const table = cupTable(players, results);
      return Object.fromEntries(table.map((row) => [row.player, cupOutcome(row, table.length)]));
    },
    view: viewCup,
  },
  { buttons: { chart } },
);
