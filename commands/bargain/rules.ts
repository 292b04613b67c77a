import * as z from 'zod';
import type { Outcome, Par } from '../../src/rules/outcome.ts';
import { between, makeRandom } from '../../src/rules/random.ts';
import type { Range } from '../../src/rules/typed.ts';
import {
  BARGAIN_TWISTS,
  PLAIN_BARGAIN,
  bargainPar,
  type BargainRules,
  type BargainTwist,
} from './twists.ts';

export const OFFER_RANGE: Range = { lowest: 0, highest: 1_000_000 };
export const BARGAIN_PAR: Par = { result: 3.25, better: 'lower' };
/** In stats, no deal counts as worse than this, and walking away counts as this. */
export const WORST_OVERPAYMENT = 20;

const OFFERS_KEPT = 8;

export const bargainSchema = z.object({
  /** The first price. */
  secret: z.int(),
  twist: z.enum(Object.keys(BARGAIN_TWISTS) as BargainTwist[]).optional(),
  /** Chooses the seller and the product. */
  stall: z.int(),
  refusals: z.int(),
  recentlyRefused: z.array(z.int()),
  /** At the last offer. */
  twitched: z.boolean().optional(),
  /** The least and the most that the first price can have been, going by the refusals. */
  floor: z.int(),
  ceiling: z.int().optional(),
  paid: z.int().optional(),
});

export type BargainState = z.infer<typeof bargainSchema>;

export function bargainRules({ twist }: Pick<BargainState, 'twist'>): BargainRules {
  return twist ? BARGAIN_TWISTS[twist] : PLAIN_BARGAIN;
}

export function startBargain(seed: string, twist?: BargainTwist): BargainState {
  const { prices } = bargainRules({ twist });
  const random = makeRandom(seed, 'bargain');
  return {
    secret: between(random, prices.lowest, prices.highest),
    twist,
    stall: between(random, 0, 9999),
    refusals: 0,
    recentlyRefused: [],
    floor: prices.lowest,
  };
}

export function currentPrice(state: BargainState): number {
  return state.secret + bargainRules(state).markup(state.refusals);
}

/** Where the player can tell that the price now lies. */
export function possiblePrices(state: BargainState): Range {
  const { prices, markup } = bargainRules(state);
  const { floor, ceiling = prices.highest, refusals } = state;
  return { lowest: floor + markup(refusals), highest: ceiling + markup(refusals) };
}

export function makeOffer(state: BargainState, offer: number): BargainState {
  if (offer >= currentPrice(state)) return { ...state, paid: offer };
  const { prices, markup, twitchWithin = 0 } = bargainRules(state);
  const met = offer - markup(state.refusals);
  const twitched = state.secret <= met + twitchWithin;
  return {
    ...state,
    refusals: state.refusals + 1,
    recentlyRefused: [...state.recentlyRefused, offer].slice(-OFFERS_KEPT),
    twitched: twitched || undefined,
    floor: Math.max(state.floor, met + 1 + (twitched ? 0 : twitchWithin)),
    ceiling: twitched
      ? Math.min(state.ceiling ?? prices.highest, met + twitchWithin)
      : state.ceiling,
  };
}

export function bargainOutcome(state: BargainState): Outcome | undefined {
  const { secret, twist, refusals, paid } = state;
  const rules = bargainRules(state);
  if (refusals === rules.patience) return { won: false, points: 0, result: WORST_OVERPAYMENT };
  if (paid === undefined) return undefined;
  const overpaid = paid - secret;
  const penalty = twist ? 2 * Math.max(0, overpaid - bargainPar(rules)) : overpaid;
  return {
    won: true,
    points: Math.max(0, 10 - penalty),
    result: Math.min(overpaid, WORST_OVERPAYMENT),
  };
}
