import * as z from 'zod';
import { winWith, type Outcome, type Par } from '../../src/rules/outcome.ts';
import { between, makeRandom } from '../../src/rules/random.ts';
import type { Range } from '../../src/rules/typed.ts';
import { PLAIN_BARGAIN, bargainPar, bargainRulesSchema, type BargainRules } from './twists.ts';

export const BARGAIN_PAR: Par = { result: bargainPar(PLAIN_BARGAIN), better: 'lower' };
/** In stats, no deal counts as worse than this, and walking away counts as this. */
export const WORST_OVERPAYMENT = 20;

const OFFER_RANGE: Range = { lowest: 0, highest: 1_000_000 };
const OFFERS_KEPT = 8;

export const bargainSchema = z.object({
  /** The first price. */
  secret: z.int(),
  twist: bargainRulesSchema.optional(),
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

function rulesOf({ twist }: BargainState): BargainRules {
  return twist ?? PLAIN_BARGAIN;
}

export function startBargain(seed: string, twist?: BargainRules): BargainState {
  const { prices } = twist ?? PLAIN_BARGAIN;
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

function risenBy(state: BargainState): number {
  return state.refusals * rulesOf(state).rise;
}

export function currentPrice(state: BargainState): number {
  return state.secret + risenBy(state);
}

/** Where the player can tell that the price now lies. */
export function possiblePrices(state: BargainState): Range {
  const { floor, ceiling = rulesOf(state).prices.highest } = state;
  return { lowest: floor + risenBy(state), highest: ceiling + risenBy(state) };
}

/** Under a twist one wasted offer can lose the game, so only possible prices are taken. */
export function allowedOffers(state: BargainState): Range {
  return state.twist ? possiblePrices(state) : OFFER_RANGE;
}

/** Nothing, unless they are limited. */
export function offersLeft({ twist, refusals }: BargainState): number | undefined {
  return twist?.patience && twist.patience - refusals;
}

export function makeOffer(state: BargainState, offer: number): BargainState {
  if (offer >= currentPrice(state)) return { ...state, paid: offer };
  const { prices, twitchWithin = 0 } = rulesOf(state);
  const met = offer - risenBy(state);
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

export function parOfBargain(state: BargainState): number {
  return bargainPar(rulesOf(state));
}

export function bargainOutcome(state: BargainState): Outcome | undefined {
  const { secret, paid } = state;
  if (offersLeft(state) === 0) return { won: false, points: 0, result: WORST_OVERPAYMENT };
  if (paid === undefined) return undefined;
  return winWith(Math.min(paid - secret, WORST_OVERPAYMENT), parOfBargain(state));
}
