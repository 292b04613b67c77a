import * as z from 'zod';

export const MOST_SLIPS = 2;

export const guessTwistSchema = z.object({
  /** The numbers run from 1 to this. */
  highest: z.int(),
  /** A guess that gets this hint is a slip. */
  hint: z.enum(['higher', 'lower']),
  /** What a slip costs, where other guesses cost 1. Without it, a third slip loses the game. */
  slipCost: z.int().optional(),
});

export type GuessTwist = z.infer<typeof guessTwistSchema>;

/** Among how many numbers the best play is sure to find the right one, at this cost or less. */
export function mostNumbers(cost: number, slipCost?: number, slips = 0): number {
  if (cost < 1 || (slipCost === undefined && slips > MOST_SLIPS)) return 0;
  const afterSlip = mostNumbers(cost - (slipCost ?? 1), slipCost, slips + 1);
  return afterSlip + 1 + mostNumbers(cost - 1, slipCost, slips);
}

/** The lowest cost that good play guarantees, whatever the number is. */
export function guessPar({ highest, slipCost }: GuessTwist): number {
  let cost = 1;
  while (mostNumbers(cost, slipCost) < highest) cost++;
  return cost;
}
