import * as z from 'zod';
import type { Outcome, Par } from '../../src/rules/outcome.ts';
import { makePythonRandint } from './python-random.ts';
import {
  GUESS_TWISTS,
  PLAIN_GUESS,
  guessPar,
  type GuessRules,
  type GuessTwist,
  type Hint,
} from './twists.ts';

/** Halving the range takes 5.8 guesses on average, and never more than 7. */
export const GUESS_PAR: Par = { result: 5.8, better: 'lower' };
export const GUESSES_BY_HALVING = 7;

const GUESSES_KEPT = 10;

export const guessSchema = z.object({
  secret: z.int(),
  twist: z.enum(Object.keys(GUESS_TWISTS) as GuessTwist[]).optional(),
  count: z.int(),
  /** What the guesses have cost, under a twist that prices them. */
  cost: z.int().optional(),
  /** How many have had the hint that a twist limits. */
  slips: z.int().optional(),
  recent: z.array(z.int()),
  /** What the answers so far leave possible. */
  left: z.object({ lowest: z.int(), highest: z.int() }),
});

export type GuessState = z.infer<typeof guessSchema>;

export function guessRules({ twist }: Pick<GuessState, 'twist'>): GuessRules {
  return twist ? GUESS_TWISTS[twist] : PLAIN_GUESS;
}

export function startGuess(seed: string, round: number, twist?: GuessTwist): GuessState {
  const { range } = guessRules({ twist });
  const randint = makePythonRandint(seed, range.highest);
  for (let skipped = 0; skipped < round; skipped++) randint();
  return { secret: randint(), twist, count: 0, recent: [], left: range };
}

export function hintFor(state: GuessState, guess: number): Hint {
  if (guess === state.secret) return 'correct';
  return guess < state.secret ? 'higher' : 'lower';
}

export function makeGuess(state: GuessState, guess: number): GuessState {
  const { costOf, limit } = guessRules(state);
  const hint = hintFor(state, guess);
  const { lowest, highest } = state.left;
  return {
    ...state,
    count: state.count + 1,
    ...(costOf && { cost: (state.cost ?? 0) + costOf(guess, hint) }),
    ...(limit && { slips: (state.slips ?? 0) + Number(hint === limit.hint) }),
    recent: [...state.recent, guess].slice(-GUESSES_KEPT),
    left: {
      lowest: hint === 'higher' ? Math.max(lowest, guess + 1) : lowest,
      highest: hint === 'lower' ? Math.min(highest, guess - 1) : highest,
    },
  };
}

export function guessOutcome(state: GuessState): Outcome | undefined {
  const { secret, twist, count, cost = count, slips = 0, recent } = state;
  const rules = guessRules(state);
  if (rules.limit && slips > rules.limit.times) return { won: false, points: 0 };
  if (recent.at(-1) !== secret) return undefined;
  const penalty = twist ? 3 * (cost - guessPar(rules)) : 2 * (cost - GUESSES_BY_HALVING);
  return { won: true, points: Math.max(1, 10 - Math.max(0, penalty)), result: cost };
}
