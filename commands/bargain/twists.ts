import { memoise } from '../../src/rules/memoise.ts';
import { numbersIn, type Range } from '../../src/rules/typed.ts';

export interface BargainRules {
  /** Where the first price lies. */
  prices: Range;
  /** How far the price has risen in all. */
  markup(this: void, refusals: number): number;
  /** A refused offer that is short by no more than this makes the seller twitch. */
  twitchWithin?: number;
  /** The seller leaves after refusing this many. */
  patience?: number;
}

const from = (lowest: number, highest: number): Range => ({ lowest, highest });
const risingBy = (dollars: number) => (refusals: number) => dollars * refusals;

export const PLAIN_BARGAIN = { prices: from(1, 20), markup: risingBy(1) };

export const BARGAIN_TWISTS = {
  dear: { prices: from(10, 40), markup: risingBy(2) },
  twitchy: { prices: from(1, 40), markup: risingBy(1), twitchWithin: 3 },
  hurried: { prices: from(5, 28), markup: risingBy(1), patience: 3 },
  snowballing: { prices: from(1, 30), markup: (refusals) => (refusals * (refusals + 1)) / 2 },
  slowBurning: { prices: from(15, 40), markup: (refusals) => 4 * Math.max(0, refusals - 2) },
  steep: { prices: from(6, 30), markup: risingBy(4) },
} satisfies Record<string, BargainRules>;

export type BargainTwist = keyof typeof BARGAIN_TWISTS;

/** The lowest overpayment that perfect play guarantees, whatever the first price is. */
export const bargainPar = memoise(solve);

function solve({ prices, markup, twitchWithin = 0, patience = Infinity }: BargainRules): number {
  const known = new Map<string, number>();

  /** An offer is thought of as the highest first price that it would meet. */
  function worstOverpaid(lowest: number, highest: number, refusals: number): number {
    if (lowest > highest) return 0;
    if (refusals === patience) return Infinity;
    const key = `${lowest} ${highest} ${refusals}`;
    const best =
      known.get(key) ??
      Math.min(
        ...numbersIn({ lowest, highest }).map((met) =>
          Math.max(
            met + markup(refusals) - lowest,
            worstOverpaid(met + 1, Math.min(highest, met + twitchWithin), refusals + 1),
            worstOverpaid(met + twitchWithin + 1, highest, refusals + 1),
          ),
        ),
      );
    known.set(key, best);
    return best;
  }
  return worstOverpaid(prices.lowest, prices.highest, 0);
}
