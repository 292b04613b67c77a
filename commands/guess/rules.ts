import * as z from 'zod';
import type { Outcome, Par } from '../../src/rules/outcome.ts';
import { makePythonRandint } from './python-random.ts';
import type { Range } from '../../src/rules/typed.ts';

export const GUESS_RANGE: Range = { lowest: 1, highest: 100 };
/** Halving the range takes 5.8 guesses on average, and never more than 7. */
export const GUESS_PAR: Par = { result: 5.8, better: 'lower' };
export const GUESSES_BY_HALVING = 7;

const GUESSES_KEPT = 10;

export const guessSchema = z.object({
  secret: z.int(),
  count: z.int(),
  recent: z.array(z.int()),
  /** What the answers so far leave possible. */
  left: z.object({ lowest: z.int(), highest: z.int() }),
});

export type GuessState = z.infer<typeof guessSchema>;

export function startGuess(seed: string, round: number): GuessState {
  const randint = makePythonRandint(seed, GUESS_RANGE.highest);
  for (let skipped = 0; skipped < round; skipped++) randint();
  return { secret: randint(), count: 0, recent: [], left: GUESS_RANGE };
}

export function hintFor(state: GuessState, guess: number): 'higher' | 'lower' | 'correct' {
  if (guess === state.secret) return 'correct';
  return guess < state.secret ? 'higher' : 'lower';
}

export function makeGuess(state: GuessState, guess: number): GuessState {
  const hint = hintFor(state, guess);
  const { lowest, highest } = state.left;
  return {
    ...state,
    count: state.count + 1,
    recent: [...state.recent, guess].slice(-GUESSES_KEPT),
    left: {
      lowest: hint === 'higher' ? Math.max(lowest, guess + 1) : lowest,
      highest: hint === 'lower' ? Math.min(highest, guess - 1) : highest,
    },
  };
}

export function guessOutcome(state: GuessState): Outcome | undefined {
  if (state.recent.at(-1) !== state.secret) return undefined;
  const wasted = Math.max(0, state.count - GUESSES_BY_HALVING);
  return { won: true, points: Math.max(1, 10 - 2 * wasted), result: state.count };
}
