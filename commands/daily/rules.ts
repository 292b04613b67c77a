import { createHmac } from 'node:crypto';
import * as z from 'zod';
import { HOUR_MS, dateOf, startOfDay } from '../../src/rules/calendar.ts';
import type { Outcome, Par } from '../../src/rules/outcome.ts';
import { cycle } from '../../src/rules/random.ts';
import { bargainSchema, startBargain } from '../bargain/rules.ts';
import { BARGAIN_TWISTS, type BargainTwist } from '../bargain/twists.ts';
import { guessSchema, startGuess } from '../guess/rules.ts';
import { GUESS_TWISTS, type GuessTwist } from '../guess/twists.ts';
import { passwordSchema, startPassword } from '../password/rules.ts';
import { PUZZLES, rulesOf, type Puzzle } from '../puzzles/rules.ts';

const FULL_MARKS = 10;

export const DAILY_PAR: Par = { result: 20, better: 'higher' };

export const dailySchema = z.object({
  day: z.int(),
  guess: guessSchema,
  password: passwordSchema,
  bargain: bargainSchema,
  hasLapsed: z.boolean().optional(),
  /** The channels in which its result has been posted. */
  sharedIn: z.array(z.string()).optional(),
});

export type DailyState = z.infer<typeof dailySchema>;

/** Keyed, so that the date and the source are not enough to work the puzzles out. */
export function dailySeed(installationKey: string, day: number): string {
  return createHmac('sha256', installationKey).update(dateOf(day)).digest('hex');
}

/** Both twists change every day. The bargain's skips one in each round, so that all pairs come up. */
export function startDaily(seed: string, day: number): DailyState {
  const guessTwists = Object.keys(GUESS_TWISTS) as GuessTwist[];
  const bargainTwists = Object.keys(BARGAIN_TWISTS) as BargainTwist[];
  const round = Math.floor(day / guessTwists.length);
  return {
    day,
    guess: startGuess(seed, 0, cycle(guessTwists, day)),
    password: startPassword(seed),
    bargain: startBargain(seed, cycle(bargainTwists, day + round)),
  };
}

/** One from before there were twists is scored as its three games are, and has no par. */
export function isScoredByPar({ guess }: DailyState): boolean {
  return guess.twist !== undefined;
}

export function puzzleOutcome(state: DailyState, puzzle: Puzzle): Outcome | undefined {
  const outcome = rulesOf(puzzle).outcome(state[puzzle]);
  // One attempt sorts the seven other words into five hints at most, so par is all three attempts.
  const isAtPar = puzzle === 'password' && outcome?.won && isScoredByPar(state);
  return isAtPar ? { ...outcome, points: FULL_MARKS } : outcome;
}

export function openPuzzle(state: DailyState): Puzzle | undefined {
  return PUZZLES.find((puzzle) => !puzzleOutcome(state, puzzle));
}

export function dailyOutcome(state: DailyState): Outcome | undefined {
  const outcomes = PUZZLES.flatMap((puzzle) => puzzleOutcome(state, puzzle) ?? []);
  if (outcomes.length < PUZZLES.length) return undefined;
  const marks = outcomes.reduce((sum, { points }) => sum + points, 0);
  const points = Math.round((2 * marks) / PUZZLES.length);
  return { won: outcomes.every(({ won }) => won), points, result: points };
}

export function nextDailyAt({ day }: Pick<DailyState, 'day'>): number {
  return startOfDay(day + 1);
}

export function dailyLapsesAt(state: DailyState): number {
  return nextDailyAt(state) + HOUR_MS;
}
