import * as z from 'zod';
import type { Outcome } from '../../src/rules/outcome.ts';
import { drawSeveral, makeRandom } from '../../src/rules/random.ts';
import { tidy } from '../../src/rules/typed.ts';

export const COMPUTER_GUESSES = 7;

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'.split('');
const POINTS_FOR_A_WIN = 1;

export const letterSchema = z.object({
  /** The computer's letters, in the order it plays them. */
  secret: z.array(z.string()),
  pick: z.string().optional(),
  isFinished: z.boolean().optional(),
});

export type LetterState = z.infer<typeof letterSchema>;

export function startLetter(seed: string): LetterState {
  return { secret: drawSeveral(makeRandom(seed, 'letter'), ALPHABET, COMPUTER_GUESSES) };
}

export function parseLetter(typed: string): string | undefined {
  const letter = tidy(typed);
  return ALPHABET.includes(letter) ? letter : undefined;
}

/** The guesses that the computer gets to make: it stops at a hit. */
export function computerGuesses({ secret, pick }: LetterState): string[] {
  if (pick === undefined) return [];
  return secret.includes(pick) ? secret.slice(0, secret.indexOf(pick) + 1) : secret;
}

export function letterOutcome(state: LetterState): Outcome | undefined {
  if (state.pick === undefined) return undefined;
  const misses = computerGuesses(state).filter((letter) => letter !== state.pick).length;
  const won = misses === COMPUTER_GUESSES;
  return { won, points: won ? POINTS_FOR_A_WIN : 0, result: misses };
}
