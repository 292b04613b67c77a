import { between, drawOne, makeRandom, type Random } from '../../src/rules/random.ts';
import {
  bargainOutcome,
  makeOffer,
  offersLeft,
  parOfBargain,
  possiblePrices,
  startBargain,
  type BargainState,
} from '../bargain/rules.ts';
import type { BargainRules } from '../bargain/twists.ts';
import { startGuess, type GuessState } from '../guess/rules.ts';
import { mostNumbers } from '../guess/twists.ts';

/** The two twists take turns. The range is nearly as wide as par allows, so halving falls short. */
export function drawGuess(seed: string, day: number): GuessState {
  const random = makeRandom(seed, 'guess twist');
  const hint = drawOne(random, ['higher', 'lower'] as const);
  const slipCost = day % 2 === 0 ? between(random, 2, 3) : undefined;
  const par = slipCost ? slipCost + between(random, 5, 6) : between(random, 6, 8);
  const widest = mostNumbers(par, slipCost);
  const highest = between(random, Math.ceil(0.85 * widest), widest);
  return startGuess(seed, 0, { highest, hint, slipCost });
}

/** A bargain in which every rule of thumb makes par needs no thought, so it is drawn again. */
export function drawBargain(seed: string): BargainState {
  const random = makeRandom(seed, 'bargain twist');
  const hasTwitch = random() < 0.5;
  for (let draws = 0; ; draws++) {
    const bargain = startBargain(`${seed} ${draws}`, drawRules(random, hasTwitch));
    if (!RULES_OF_THUMB.every((rule) => makesPar(bargain, rule))) return bargain;
  }
}

/** There are 25 prices at most, which is all that a menu holds. */
function drawRules(random: Random, hasTwitch: boolean): BargainRules {
  const lowest = between(random, 1, 30);
  const prices = { lowest, highest: lowest + between(random, 11, 24) };
  return hasTwitch
    ? { prices, rise: random() < 0.2 ? 2 : 1, twitchWithin: between(random, 2, 6) }
    : { prices, rise: between(random, 3, 6), patience: between(random, 2, 3) };
}

/** How much to offer above the lowest possible price, when the highest is `spread` above it. */
type RuleOfThumb = (spread: number, offersLeft: number) => number;

const RULES_OF_THUMB: RuleOfThumb[] = [
  (spread) => spread / 2,
  (spread, offers) => spread / Math.min(offers, 4),
  (spread) => Math.min(spread, 6),
];

function makesPar(bargain: BargainState, rule: RuleOfThumb): boolean {
  const outcome = bargainOutcome(bargain);
  if (outcome) return (outcome.result ?? Infinity) <= parOfBargain(bargain);
  const { lowest, highest } = possiblePrices(bargain);
  const offers = offersLeft(bargain) ?? Infinity;
  const offer = offers === 1 ? highest : lowest + Math.floor(rule(highest - lowest, offers));
  return makesPar(makeOffer(bargain, offer), rule);
}
