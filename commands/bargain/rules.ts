import * as z from 'zod';
import type { Outcome, Par } from '../../src/rules/outcome.ts';
import { between, makeRandom } from '../../src/rules/random.ts';
import type { Range } from '../../src/rules/typed.ts';

const PRICE_RANGE: Range = { lowest: 1, highest: 20 };
export const OFFER_RANGE: Range = { lowest: 0, highest: 1_000_000 };
export const BARGAIN_PAR: Par = { result: 3.25, better: 'lower' };
/** In stats, no deal counts as worse than this, and walking away counts as this. */
export const WORST_OVERPAYMENT = 20;

const OFFERS_KEPT = 8;

export const bargainSchema = z.object({
  /** The first price. */
  secret: z.int(),
  /** Chooses the seller and the product. */
  stall: z.int(),
  refusals: z.int(),
  recentlyRefused: z.array(z.int()),
  /** The least that the first price can have been, going by the refusals. */
  floor: z.int(),
  paid: z.int().optional(),
});

export type BargainState = z.infer<typeof bargainSchema>;

export function startBargain(seed: string): BargainState {
  const random = makeRandom(seed, 'bargain');
  return {
    secret: between(random, PRICE_RANGE.lowest, PRICE_RANGE.highest),
    stall: between(random, 0, 9999),
    refusals: 0,
    recentlyRefused: [],
    floor: PRICE_RANGE.lowest,
  };
}

export function currentPrice(state: BargainState): number {
  return state.secret + state.refusals;
}

/** Where the player can tell that the price now lies. */
export function possiblePrices({ floor, refusals }: BargainState): Range {
  return { lowest: floor + refusals, highest: PRICE_RANGE.highest + refusals };
}

export function makeOffer(state: BargainState, offer: number): BargainState {
  if (offer >= currentPrice(state)) return { ...state, paid: offer };
  return {
    ...state,
    refusals: state.refusals + 1,
    recentlyRefused: [...state.recentlyRefused, offer].slice(-OFFERS_KEPT),
    floor: Math.max(state.floor, offer - state.refusals + 1),
  };
}

export function bargainOutcome({ secret, paid }: BargainState): Outcome | undefined {
  if (paid === undefined) return undefined;
  const overpaid = Math.min(paid - secret, WORST_OVERPAYMENT);
  return { won: true, points: Math.max(0, 10 - overpaid), result: overpaid };
}
