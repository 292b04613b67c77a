import * as z from 'zod';
import { winWith, type Outcome, type Par } from '../../src/rules/outcome.ts';
import type { Range } from '../../src/rules/typed.ts';
import { makePythonRandint } from './python-random.ts';
import { MOST_SLIPS, guessPar, guessTwistSchema, type GuessTwist } from './twists.ts';

export const GUESS_RANGE: Range = { lowest: 1, highest: 100 };
/** Halving the range never takes more. */
export const GUESS_PAR: Par = { result: 7, better: 'lower' };

const GUESSES_KEPT = 10;

export const guessSchema = z.object({
  secret: z.int(),
  twist: guessTwistSchema.optional(),
  count: z.int(),
  slips: z.int().optional(),
  recent: z.array(z.int()),
  /** What the answers so far leave possible. */
  left: z.object({ lowest: z.int(), highest: z.int() }),
});

export type GuessState = z.infer<typeof guessSchema>;

export function startGuess(seed: string, round: number, twist?: GuessTwist): GuessState {
  const { highest } = twist ?? GUESS_RANGE;
  const randint = makePythonRandint(seed, highest);
  for (let skipped = 0; skipped < round; skipped++) randint();
  return { secret: randint(), twist, count: 0, recent: [], left: { lowest: 1, highest } };
}

/** Under a twist one wasted guess can lose the game, so only possible numbers are taken. */
export function allowedGuesses({ twist, left }: GuessState): Range {
  return twist ? left : GUESS_RANGE;
}

export function hintFor(state: GuessState, guess: number): 'higher' | 'lower' | 'correct' {
  if (guess === state.secret) return 'correct';
  return guess < state.secret ? 'higher' : 'lower';
}

export function makeGuess(state: GuessState, guess: number): GuessState {
  const { twist, slips = 0, left } = state;
  const hint = hintFor(state, guess);
  return {
    ...state,
    count: state.count + 1,
    ...(hint === twist?.hint && { slips: slips + 1 }),
    recent: [...state.recent, guess].slice(-GUESSES_KEPT),
    left: {
      lowest: hint === 'higher' ? Math.max(left.lowest, guess + 1) : left.lowest,
      highest: hint === 'lower' ? Math.min(left.highest, guess - 1) : left.highest,
    },
  };
}

export function costOfGuesses({ twist, count, slips = 0 }: GuessState): number {
  return count - slips + slips * (twist?.slipCost ?? 1);
}

export function parOfGuess({ twist }: GuessState): number {
  return twist ? guessPar(twist) : GUESS_PAR.result;
}

export function guessOutcome(state: GuessState): Outcome | undefined {
  const { secret, twist, slips = 0, recent } = state;
  if (!twist?.slipCost && slips > MOST_SLIPS) return { won: false, points: 0 };
  return recent.at(-1) === secret ? winWith(costOfGuesses(state), parOfGuess(state)) : undefined;
}
