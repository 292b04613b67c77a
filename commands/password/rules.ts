import { wordList } from 'random-words';
import * as z from 'zod';
import { winWith, type Outcome, type Par } from '../../src/rules/outcome.ts';
import { drawOne, drawSeveral, makeRandom, type Random } from '../../src/rules/random.ts';
import { tidy } from '../../src/rules/typed.ts';

// The package's own typings misspell this export.
declare module 'random-words' {
  export const wordList: string[];
}

export const ATTEMPTS = 3;
/** One attempt sorts the seven other words into five hints at most, so two may not be enough. */
export const PASSWORD_PAR: Par = { result: ATTEMPTS, better: 'lower' };
export const ACCESS_DENIED: Outcome = { won: false, points: 0, result: ATTEMPTS + 1 };

const WORD_LENGTH = 5;
const UNWELCOME = new Set(['blood', 'death', 'naked', 'slave', 'strip', 'tribe']);
const WORDS = wordList.filter((word) => word.length === WORD_LENGTH && !UNWELCOME.has(word));

/**
 * How many words share 0, 1, 2 and 3 letters with the list's key word. No hint to the key word
 * leaves more than two candidates, so the two remaining attempts always suffice.
 */
const WORDS_PER_HINT = [2, 2, 2, 1];

export const passwordSchema = z.object({
  secret: z.string(),
  words: z.array(z.string()),
  /** `null` stands for text that was not on the list, which is never kept. */
  attempts: z.array(z.string().nullable()),
});

export type PasswordState = z.infer<typeof passwordSchema>;

export function startPassword(seed: string): PasswordState {
  const random = makeRandom(seed, 'password');
  const words = drawShortlist(random);
  return { secret: drawOne(random, words), words, attempts: [] };
}

function drawShortlist(random: Random): string[] {
  for (;;) {
    const key = drawOne(random, WORDS);
    const byHint = WORDS_PER_HINT.map((): string[] => []);
    for (const word of WORDS) byHint[lettersInPlace(word, key)]?.push(word);
    const others = WORDS_PER_HINT.map((count, hint) =>
      drawSeveral(random, byHint[hint] ?? [], count),
    );
    if (others.every((words, hint) => words.length === WORDS_PER_HINT[hint])) {
      return [key, ...others.flat()].sort();
    }
  }
}

export function lettersInPlace(word: string, other: string): number {
  let count = 0;
  for (let index = 0; index < word.length; index++) if (word[index] === other[index]) count++;
  return count;
}

export function tryPassword(state: PasswordState, typed: string): PasswordState {
  const word = tidy(typed);
  return { ...state, attempts: [...state.attempts, state.words.includes(word) ? word : null] };
}

export function passwordOutcome({ secret, attempts }: PasswordState): Outcome | undefined {
  if (attempts.at(-1) === secret) return winWith(attempts.length, PASSWORD_PAR.result);
  return attempts.length >= ATTEMPTS ? ACCESS_DENIED : undefined;
}
