import { lettersInPlace } from '../../commands/password/rules.ts';

// Perfect play, from what a card says. It shares no code with the bot's own solvers.

interface Best {
  move: number;
  worst: number;
}

const known = new Map<string, Best>();

function best(key: unknown[], from: number, to: number, worstOf: (move: number) => number): Best {
  let found = known.get(key.join());
  if (found) return found;
  found = { move: to, worst: Infinity };
  for (let move = from; move <= to; move++) {
    const worst = worstOf(move);
    const isNearerTheMiddle = Math.abs(2 * move - from - to) < Math.abs(2 * found.move - from - to);
    if (worst < found.worst || (worst === found.worst && isNearerTheMiddle))
      found = { move, worst };
  }
  known.set(key.join(), found);
  return found;
}

const GUESS_TWISTS = {
  'two guesses may be too high': { tooHigh: 2 },
  'two guesses may be too low': { tooLow: 2 },
  'one guess may be too low': { tooLow: 1 },
  '2 if I answer “Higher”': { higher: 2 },
  '3 if I answer “Lower”': { lower: 3 },
  'an even one costs 3': { even: 3 },
};

export function bestGuess(card: string, lowest: number, highest: number) {
  const [name, twist] = Object.entries(GUESS_TWISTS).find(([line]) => card.includes(line)) ?? [];
  if (!twist) return (lowest + highest) >> 1;
  const { tooHigh, tooLow, higher = 1, lower = 1, even = 1 } = twist as Record<string, number>;

  const solve = (from: number, to: number, spare: number): Best =>
    best([name, from, to, spare], from, to, (guess) => {
      const price = guess % 2 ? 1 : even;
      const rest = (a: number, b: number, cost: number, left: number) =>
        a > b ? 0 : left < 0 ? Infinity : cost + solve(a, b, left).worst;
      return Math.max(
        price,
        rest(from, guess - 1, price * lower, tooHigh ? spare - 1 : spare),
        rest(guess + 1, to, price * higher, tooLow ? spare - 1 : spare),
      );
    });
  const slips = Number(/Too \w+ so far: (\d)/.exec(card)?.[1] ?? 0);
  return solve(lowest, highest, (tooHigh ?? tooLow ?? 0) - slips).move;
}

const BARGAIN_TWISTS = {
  'adds $2 to': { rise: () => 2 },
  'adds $4 to': { rise: () => 4 },
  'twitches if you are $3 short': { twitch: 3 },
  'three offers only': { offers: 3 },
  'the next $2, then $3': { rise: (refusal) => refusal },
  'Two refusals are free': { rise: (refusal) => (refusal > 2 ? 4 : 0) },
};

/** It also weighs offers that are sure to be refused. */
export function bestOffer(card: string, lowest: number, highest: number) {
  const [name, twist] = Object.entries(BARGAIN_TWISTS).find(([line]) => card.includes(line)) ?? [];
  if (!twist) return Math.min(lowest + 4, highest);
  const { rise = () => 1, twitch = 0, offers = 12 } = twist;

  /** What is paid above the present price, at worst. */
  const solve = (from: number, to: number, refusals: number): Best =>
    best([name, from, to, refusals], from - twitch, to, (offer) => {
      const step = rise(refusals + 1);
      const rest = (a: number, b: number) => {
        if (a > b) return 0;
        return refusals + 1 === offers
          ? Infinity
          : step + solve(a + step, b + step, refusals + 1).worst;
      };
      const unmet = Math.max(from, offer + 1);
      return Math.max(
        offer - from,
        rest(unmet, Math.min(to, offer + twitch)),
        rest(Math.max(unmet, offer + twitch + 1), to),
      );
    });
  return solve(lowest, highest, /Refused: (.*)/.exec(card)?.[1]!.split('·').length ?? 0).move;
}

export function possibleWords(card: string) {
  const hints = [...card.matchAll(/^`([a-z]+)` ✗ (\d)/gm)];
  return [...card.matchAll(/^`([a-z]+)`/gm)]
    .map(([, word]) => word!)
    .filter((word) => hints.every(([, tried, hint]) => lettersInPlace(word, tried!) === +hint!));
}

/** The word that leaves the fewest candidates, whatever its hint. */
export function bestWord(card: string) {
  const candidates = possibleWords(card);
  const worstCase = (word: string) =>
    Math.max(
      ...[0, 1, 2, 3, 4].map(
        (hint) => candidates.filter((other) => lettersInPlace(word, other) === hint).length,
      ),
    );
  return candidates.toSorted((a, b) => worstCase(a) - worstCase(b))[0]!;
}

export function rangeOn(card: string): [number, number] {
  const [, lowest, highest = lowest] = /(?:'s from|is from|only be) \$?(\d+)(?: to \$?(\d+))?/.exec(
    card,
  )!;
  return [Number(lowest), Number(highest)];
}

/** By the label of the form that takes the move. */
export const PERFECT_PLAY = {
  Guess: (card: string) => bestGuess(card, ...rangeOn(card)),
  Try: bestWord,
  Offer: (card: string) => bestOffer(card, ...rangeOn(card)),
};
