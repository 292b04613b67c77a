import * as z from 'zod';
import { memoise } from '../../src/rules/memoise.ts';
import { numbersIn } from '../../src/rules/typed.ts';

export const bargainRulesSchema = z.object({
  /** Where the first price lies. */
  prices: z.object({ lowest: z.int(), highest: z.int() }),
  /** What each refusal adds to the price. */
  rise: z.int(),
  /** A refused offer that is short by no more than this makes the seller twitch. */
  twitchWithin: z.int().optional(),
  /** The seller leaves after refusing this many offers. */
  patience: z.int().optional(),
});

export type BargainRules = z.infer<typeof bargainRulesSchema>;

export const PLAIN_BARGAIN: BargainRules = { prices: { lowest: 1, highest: 20 }, rise: 1 };

/** The lowest overpayment that good play guarantees, whatever the first price is. */
export function bargainPar({ prices, rise, twitchWithin, patience }: BargainRules): number {
  const count = prices.highest - prices.lowest + 1;
  return worstOverpaid(count, rise, twitchWithin ?? 0, patience ?? Infinity);
}

/** The most that the best play pays above the present price, which is one of `count` in a row. */
const worstOverpaid = memoise(
  (count: number, rise: number, twitchWithin: number, offers: number): number => {
    if (offers === 0) return Infinity;
    const afterRefusal = (left: number): number =>
      left > 0 ? rise + worstOverpaid(left, rise, twitchWithin, offers - 1) : 0;
    // An offer meets the lowest few prices. A twitch, or the lack of one, splits the rest in two.
    const worstCases = numbersIn({ lowest: 1, highest: count }).map((met) =>
      Math.max(
        met - 1,
        afterRefusal(Math.min(twitchWithin, count - met)),
        afterRefusal(count - met - twitchWithin),
      ),
    );
    return Math.min(...worstCases);
  },
  (...input) => input.join(),
);
