import { gameCommand } from '../../src/engine/game-command.ts';
import { SECOND_MS } from '../../src/rules/calendar.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { chart } from './chart.ts';
import {
  derbyOutcomes,
  derbySchema,
  nextPhase,
  phaseSeconds,
  type DerbyState,
} from './derby-rules.ts';
import { viewDerby } from './derby-view.ts';
import { RACE_PAR, parseLane } from './rules.ts';

export const derby = gameCommand<DerbyState>(
  {
    name: 'derby',
    scope: 'channel',
    audience: 'public',
    schema: derbySchema,
    par: RACE_PAR,

    start: ({ seed }) => ({ secret: seed, mode: 'chaos', phase: 'picks', players: {} }),
    moves: {
      pick: {
        isSimultaneous: true,
        make(state, { by, value }) {
          const lane = parseLane(value);
          if (lane === undefined || state.phase !== 'picks') return new Refusal('unknown');
          return { ...state, players: { ...state.players, [by]: lane } };
        },
      },
    },
    timer: {
      isAnimated: true,
      at: (state, since) => since + phaseSeconds(state) * SECOND_MS,
      fire: nextPhase,
    },
    outcomes: derbyOutcomes,
    view: viewDerby,
  },
  { chart },
);
