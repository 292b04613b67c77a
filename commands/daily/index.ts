import * as z from 'zod';
import { dayOf } from '../../src/rules/calendar.ts';
import {
  DAILY_PAR,
  dailyLapsesAt,
  dailyOutcome,
  dailySeed,
  nextDailyAt,
  openPuzzle,
  startDaily,
  type DailyState,
  type Puzzle,
} from './rules.ts';
import { addressTo } from '../../src/play/custom-id.ts';
import { Refusal, type Game, type Move } from '../../src/play/game.ts';
import { installationKey } from '../../src/play/installation-key.ts';
import { drawBoard } from '../../src/views/board.ts';
import { viewDaily, viewDailyShare } from './view.ts';
import { commonWords } from '../../src/words/en/common.ts';
import { dailyWords as words } from '../../src/words/en/daily.ts';
import { bargain } from '../bargain/index.ts';
import { guess } from '../guess/index.ts';
import { password } from '../password/index.ts';

const name = 'daily';

/** A game's own moves, made on its part of the daily. */
function movesOf<Name extends Puzzle>(
  puzzle: Name,
  game: Game<DailyState[Name]>,
): Game<DailyState>['moves'] {
  const entries = Object.entries(game.moves).map(([action, move]): [string, Move<DailyState>] => [
    action,
    {
      ...move,
      make(state, input) {
        if (openPuzzle(state) !== puzzle) return new Refusal(commonWords.unknown);
        const next = move.make(state[puzzle], input);
        return next instanceof Refusal ? next : { ...state, [puzzle]: next };
      },
    },
  ]);
  return Object.fromEntries(entries);
}

export const daily: Game<DailyState> = {
  name,
  title: words.title,
  description: words.description,
  audience: 'private',
  par: DAILY_PAR,
  unit: words.unit,
  forfeit: 0,
  schema: z.object({
    day: z.int(),
    guess: guess.schema,
    password: password.schema,
    bargain: bargain.schema,
  }),
  schedule: {
    seed: async (now, { store }) => dailySeed(await installationKey(store), dayOf(now)),
    expiresAt: (state, isOver) => (isOver ? nextDailyAt(state) : dailyLapsesAt(state)),
  },

  start: ({ seed, now }) => startDaily(seed, dayOf(now)),
  moves: {
    ...movesOf('guess', guess),
    ...movesOf('password', password),
    ...movesOf('bargain', bargain),
  },
  outcome: dailyOutcome,
  view: viewDaily,
  extras: {
    share: {
      answer: ({ state, player, streak }) => ({
        kind: 'public',
        message: drawBoard(viewDailyShare(state, player, streak), 'open', addressTo(name)),
      }),
    },
  },
};
