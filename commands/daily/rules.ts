import { createHmac } from 'node:crypto';
import * as z from 'zod';
import { bargainOutcome, startBargain, bargainSchema } from '../bargain/rules.ts';
import { HOUR_MS, dateOf, startOfDay } from '../../src/rules/calendar.ts';
import { guessOutcome, startGuess, guessSchema } from '../guess/rules.ts';
import type { Outcome, Par } from '../../src/rules/outcome.ts';
import { passwordOutcome, startPassword, passwordSchema } from '../password/rules.ts';

export const PUZZLES = ['guess', 'password', 'bargain'] as const;
/** Best play averages 10, 9.25 and 6.75 points on the three puzzles. */
export const DAILY_PAR: Par = { result: (2 * (10 + 9.25 + 6.75)) / 3, better: 'higher' };

export type Puzzle = (typeof PUZZLES)[number];

export const dailySchema = z.object({
  day: z.int(),
  guess: guessSchema,
  password: passwordSchema,
  bargain: bargainSchema,
  hasLapsed: z.boolean().optional(),
});

export type DailyState = z.infer<typeof dailySchema>;

/** Keyed, so that the date and the source are not enough to work the puzzles out. */
export function dailySeed(installationKey: string, day: number): string {
  return createHmac('sha256', installationKey).update(dateOf(day)).digest('hex');
}

export function startDaily(seed: string, day: number): DailyState {
  return {
    day,
    guess: startGuess(seed, 0),
    password: startPassword(seed),
    bargain: startBargain(seed),
  };
}

export function puzzleOutcomes(state: DailyState): Record<Puzzle, Outcome | undefined> {
  return {
    guess: guessOutcome(state.guess),
    password: passwordOutcome(state.password),
    bargain: bargainOutcome(state.bargain),
  };
}

export function openPuzzle(state: DailyState): Puzzle | undefined {
  const outcomes = puzzleOutcomes(state);
  return PUZZLES.find((puzzle) => outcomes[puzzle] === undefined);
}

export function dailyOutcome(state: DailyState): Outcome | undefined {
  const { guess, password, bargain } = puzzleOutcomes(state);
  if (!guess || !password || !bargain) return undefined;
  const points = Math.round((2 * (guess.points + password.points + bargain.points)) / 3);
  return { won: guess.won && password.won && bargain.won, points, result: points, day: state.day };
}

export function nextDailyAt({ day }: DailyState): number {
  return startOfDay(day + 1);
}

export function dailyLapsesAt(state: DailyState): number {
  return nextDailyAt(state) + HOUR_MS;
}
