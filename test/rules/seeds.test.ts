import { expect, test } from 'vitest';
import { games } from '../../commands/index.ts';
import { drawNames } from '../../commands/race/names.ts';
import { raceOf } from '../../commands/race/rules.ts';
import { seedOfRound, sha256 } from '../../src/rules/random.ts';
import pinned from '../fixtures/seeds.json' with { type: 'json' };

test('every seed gives the game that it gave in release 1.0.0', () => {
  const thirty = Array.from({ length: 30 }, (_, index) => String(index));
  const dealt = pinned.map(({ seed: firstSeed, round }) => {
    const seed = seedOfRound(firstSeed, round);
    const start = (name: string, options = {}) =>
      games
        .find((game) => game.name === name)!
        .start({ seed, firstSeed, round, options, by: '1', now: 0 });
    const ran = (mode: string) => {
      const { distances, incidents, standings } = raceOf(start('jeepsheep', { mode }));
      return sha256(JSON.stringify([distances, incidents, standings])).slice(0, 12);
    };
    const [password, bargain] = [start('password'), start('bargain')];
    return {
      seed: firstSeed,
      round,
      guess: start('guess').secret,
      password: `${password.secret} of ${password.words.join(' ')}`,
      bargain: `${bargain.secret} at ${bargain.stall}`,
      letter: start('letter').secret.join(''),
      chaos: ran('chaos'),
      classic: ran('classic'),
      names: drawNames(seed, thirty).join(' '),
    };
  });
  expect(dealt).toEqual(pinned);
  expect(dealt).toHaveLength(300);
});
