import { createHash } from 'node:crypto';
import { MersenneTwister19937 } from 'random-js';

/** CPython's `random.seed(text)`. Each call of the result is its `randint(1, highest)`. */
export function makePythonRandint(text: string, highest: number): () => number {
  const twister = MersenneTwister19937.seedWithArray(seedWords(text));
  const unusedBits = Math.clz32(highest);
  return () => {
    for (;;) {
      const draw = twister.next() >>> unusedBits;
      if (draw < highest) return draw + 1;
    }
  };
}

/** The text and its SHA-512 form one big-endian integer, fed in from its lowest 32 bits up. */
function seedWords(text: string): number[] {
  const bytes = Buffer.from(text);
  const padding = Buffer.alloc(-bytes.length & 3);
  const integer = Buffer.concat([padding, bytes, createHash('sha512').update(bytes).digest()]);
  const words: number[] = [];
  for (let offset = integer.length - 4; offset >= 0; offset -= 4) {
    words.push(integer.readInt32BE(offset));
  }
  while (words.at(-1) === 0) words.pop();
  return words;
}
