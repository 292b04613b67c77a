import type { Outcome } from '../../src/rules/outcome.ts';
import { bargainOutcome, startBargain, type BargainState } from '../bargain/rules.ts';
import { guessOutcome, startGuess, type GuessState } from '../guess/rules.ts';
import { passwordOutcome, startPassword, type PasswordState } from '../password/rules.ts';

/** The games that are also played inside the daily and the duel. */
export const PUZZLES = ['guess', 'password', 'bargain'] as const;

export type Puzzle = (typeof PUZZLES)[number];

export interface States {
  guess: GuessState;
  password: PasswordState;
  bargain: BargainState;
}

export type PuzzleState = States[Puzzle];

interface Rules<State> {
  start(seed: string): State;
  outcome(state: State): Outcome | undefined;
}

const RULES: { [Name in Puzzle]: Rules<States[Name]> } = {
  guess: { start: (seed) => startGuess(seed, 0), outcome: guessOutcome },
  password: { start: startPassword, outcome: passwordOutcome },
  bargain: { start: startBargain, outcome: bargainOutcome },
};

export function rulesOf<Name extends Puzzle>(puzzle: Name): Rules<States[Name]> {
  return RULES[puzzle];
}
