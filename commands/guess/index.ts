import * as z from 'zod';
import {
  GUESS_PAR,
  GUESS_RANGE,
  guessOutcome,
  makeGuess,
  startGuess,
  type GuessState,
} from './rules.ts';
import { numberMove, type Game } from '../../src/play/game.ts';
import { goodbyeBoard, guessForm, viewGuess } from './view.ts';
import { guessWords as words } from '../../src/words/en/guess.ts';

export const guess: Game<GuessState> = {
  name: 'guess',
  title: words.title,
  description: words.description,
  audience: 'channel',
  par: GUESS_PAR,
  unit: words.unit,
  schema: z.object({
    secret: z.int(),
    count: z.int(),
    recent: z.array(z.int()),
    left: z.object({ lowest: z.int(), highest: z.int() }),
  }),

  start: ({ firstSeed, round }) => startGuess(firstSeed, round),
  moves: { guess: numberMove(guessForm, GUESS_RANGE, makeGuess) },
  outcome: guessOutcome,
  view: viewGuess,
  extras: {
    leave: { answer: ({ state, redraw }) => redraw(goodbyeBoard(state)), ifNotKept: words.goodbye },
  },
};
