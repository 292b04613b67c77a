import * as z from 'zod';
import type { Outcome } from '../../src/rules/outcome.ts';
import { LANES, MODES, lastTick, perLane, pickOutcome, raceOf, type PerLane } from './rules.ts';

export const COUNTDOWN_SECONDS = 20;

export const derbySchema = z.object({
  /** The seed. */
  secret: z.string(),
  mode: z.enum(MODES),
  phase: z.enum(['picks', 'race', 'over']),
  /** Each picker's lane. */
  players: z.record(z.string(), z.literal(LANES)),
});

export type DerbyState = z.infer<typeof derbySchema>;

export function backersOf({ players }: DerbyState): PerLane<string[]> {
  const backers = perLane((): string[] => []);
  for (const [player, lane] of Object.entries(players)) backers[lane].push(player);
  return backers;
}

export function phaseSeconds(state: DerbyState): number {
  return state.phase === 'picks' ? COUNTDOWN_SECONDS : lastTick(raceOf(state));
}

/** With nobody to race for, the sheep stay at home. */
export function nextPhase(state: DerbyState): DerbyState {
  const races = state.phase === 'picks' && Object.keys(state.players).length > 0;
  return { ...state, phase: races ? 'race' : 'over' };
}

export function derbyOutcomes(state: DerbyState): Record<string, Outcome> | undefined {
  if (state.phase !== 'over') return undefined;
  const picks = Object.entries(state.players);
  return Object.fromEntries(picks.map(([id, lane]) => [id, pickOutcome(raceOf(state), lane)]));
}
