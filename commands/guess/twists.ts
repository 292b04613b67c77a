import { memoise } from '../../src/rules/memoise.ts';
import type { Range } from '../../src/rules/typed.ts';

export type Hint = 'higher' | 'lower' | 'correct';

export interface GuessRules {
  range: Range;
  /** Without this, every guess costs 1. */
  costOf?(this: void, guess: number, hint: Hint): number;
  /** Getting this hint more often than `times` loses the game. */
  limit?: { hint: 'higher' | 'lower'; times: number };
}

const upTo = (highest: number): Range => ({ lowest: 1, highest });

export const PLAIN_GUESS = { range: upTo(100) };

/** Each range is about as wide as its par allows, which leaves halving no slack. */
export const GUESS_TWISTS = {
  twoTooHigh: { range: upTo(90), limit: { hint: 'lower', times: 2 } },
  dearHigher: { range: upTo(50), costOf: (_, hint) => (hint === 'higher' ? 2 : 1) },
  dearEven: { range: upTo(100), costOf: (guess) => (guess % 2 === 0 ? 3 : 1) },
  oneTooLow: { range: upTo(36), limit: { hint: 'higher', times: 1 } },
  dearLower: { range: upTo(40), costOf: (_, hint) => (hint === 'lower' ? 3 : 1) },
  twoTooLow: { range: upTo(60), limit: { hint: 'higher', times: 2 } },
} satisfies Record<string, GuessRules>;

export type GuessTwist = keyof typeof GUESS_TWISTS;

/** The lowest cost that perfect play guarantees, whatever the number is. */
export const guessPar = memoise(solve);

function solve({ range, limit, costOf = () => 1 }: GuessRules): number {
  const size = range.highest + 1;
  const known = new Map<number, number>();

  function worstCost(lowest: number, highest: number, slips: number): number {
    if (slips > (limit?.times ?? 0)) return Infinity;
    const key = (slips * size + lowest) * size + highest;
    let best = known.get(key);
    if (best !== undefined) return best;
    best = Infinity;
    for (let guess = lowest; guess <= highest; guess++) {
      const after = (hint: Hint, from: number, to: number): number =>
        from > to
          ? 0
          : costOf(guess, hint) + worstCost(from, to, slips + Number(hint === limit?.hint));
      const worst = Math.max(
        costOf(guess, 'correct'),
        after('lower', lowest, guess - 1),
        after('higher', guess + 1, highest),
      );
      best = Math.min(best, worst);
    }
    known.set(key, best);
    return best;
  }
  return worstCost(range.lowest, range.highest, 0);
}
