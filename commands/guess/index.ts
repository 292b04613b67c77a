import { note } from '../../src/command.ts';
import { gameCommand } from '../../src/engine/game-command.ts';
import { alone, seedOption, type Game } from '../../src/game.ts';
import { numberMove } from '../number-move.ts';
import {
  GUESS_PAR,
  GUESS_RANGE,
  guessOutcome,
  guessSchema,
  makeGuess,
  startGuess,
  type GuessState,
} from './rules.ts';
import { guessForm, viewGoodbye, viewGuess } from './view.ts';

export const guessMoves = { guess: numberMove(guessForm, GUESS_RANGE, makeGuess) };

const game: Game<GuessState> = {
  name: 'guess',
  scope: 'player',
  audience: 'public',
  options: [seedOption],
  schema: guessSchema,
  par: GUESS_PAR,

  start: ({ firstSeed, round }) => startGuess(firstSeed, round),
  moves: guessMoves,
  outcomes: alone(guessOutcome),
  view: viewGuess,
};

export const guess = gameCommand(game, {
  leave: ({ request, kept }) =>
    kept ? kept.redraw(viewGoodbye) : note(request.words.guess.goodbye),
});
