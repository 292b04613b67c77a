import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANES, perLane, type Lane, type PerLane } from '../../commands/race/lanes.ts';
import { metresAt, runRace } from '../../commands/race/rules.ts';
import {
  TRICKS,
  chooseTricks,
  metresAfter,
  noVotes,
  playTricks,
  type Trick,
} from '../../commands/race/tricks.ts';
import { anySeed, runs } from '../support/property.ts';

const anyTrick = fc.constantFrom(...TRICKS);
const anyTricks = fc.tuple(anyTrick, anyTrick, anyTrick);

// The sheep stand on 500, 400 and 150 m. A dash is one that has crashed.
test.each([
  ['boost boost boost', 'boosted boosted boosted', [600, 500, 250]],
  ['boost mud boost', 'bogged splatted boosted', [300, 400, 250]],
  ['mud boost umbrella', 'splatted bogged dry', [500, 200, 150]],
  ['mud mud boost', 'splatted splatted boosted', [300, 200, 250]],
  ['boost mud mud', 'bogged splatted splatted', [300, 400, 150]],
  ['umbrella mud mud', 'returned backfired backfired', [500, 200, 0]],
  ['mud umbrella mud', 'backfired returned splatted', [300, 400, 150]],
  ['umbrella umbrella umbrella', 'dry dry dry', [500, 400, 150]],
  ['mud - boost', 'splatted - bogged', [500, 400, 0]],
  ['- boost mud', '- bogged splatted', [500, 200, 150]],
])('the tricks "%s" end as "%s", on %j m', (written, fates, metres) => {
  const chosen = written.split(' ');
  const tricks = perLane((lane) => (chosen[lane] === '-' ? 'mud' : chosen[lane]) as Trick);
  const plays = playTricks(
    tricks,
    LANES.filter((lane) => chosen[lane] !== '-'),
  );
  expect(plays.map((play) => play?.fate ?? '-').join(' ')).toBe(fates);
  expect([500, 400, 150].map((before, lane) => metresAfter(before, plays[lane]))).toEqual(metres);
});

test('a sheep does what most voted for, and a lot chooses evenly among those that tie', () => {
  const votes = noVotes();
  votes[0] = { boost: 2, mud: 3, umbrella: 2 };
  votes[1] = { boost: 4, mud: 1, umbrella: 4 };
  const draws = Array.from({ length: 900 }, (_, number) => chooseTricks(`lot ${number}`, votes));
  const tenths = (lane: Lane) =>
    TRICKS.map((trick) => Math.round(draws.filter((each) => each[lane] === trick).length / 150));
  expect(LANES.map(tenths)).toEqual([
    [0, 6, 0],
    [3, 0, 3],
    [2, 2, 2],
  ]);
});

test('a race pauses when it first reaches 500 m, and no choice changes anything before that', () => {
  fc.assert(
    fc.property(anySeed, fc.constantFrom('chaos', 'rally'), anyTricks, (seed, mode, tricks) => {
      const race = runRace(seed, mode, seed, tricks);
      const { tick, plays } = race.pitStop!;
      const solo = runRace(seed, mode);
      expect(tick).toBe(solo.distances.findIndex((metres) => Math.max(...metres) >= 500));
      expect(race.distances.slice(0, tick + 1)).toEqual(solo.distances.slice(0, tick + 1));
      expect(runRace(seed, mode, seed, tricks)).toEqual(race);

      const metres = metresAt(race, tick);
      const wreck = race.incidents.find((each) => each.kind === 'crash' && each.tick <= tick);
      const running = LANES.filter((lane) => lane !== wreck?.lanes[0]);
      expect(LANES.filter((lane) => plays[lane])).toEqual(running);
      const others = runRace(seed, mode, seed, ['umbrella', 'boost', 'mud']).pitStop!.plays;
      for (const lane of running) {
        const rivals = running.filter((rival) => rival !== lane);
        const { target } = plays[lane]!;
        expect(rivals).toContain(target);
        expect(metres[target]).toBe(Math.max(...rivals.map((rival) => metres[rival])));
        expect(others[lane]!.target).toBe(target);
      }
    }),
    runs(100),
  );
});

test('each lane wins a third of races whose tricks are drawn by lot', () => {
  const wins = [0, 0, 0];
  for (let number = 0; number < 3000; number++) {
    const seed = `fair ${number}`;
    wins[runRace(seed, 'chaos', seed, chooseTricks(seed, noVotes())).standings[0]]!++;
  }
  // That is three standard errors.
  for (const count of wins) expect(Math.abs(count - 1000)).toBeLessThan(78);
});

test('no trick is always best for the leader: each is the best answer to some rivals', () => {
  const stops = Array.from({ length: 250 }, (_, number) => {
    const seed = `leader ${number}`;
    const race = runRace(seed, 'chaos', seed, ['boost', 'boost', 'boost']);
    const metres = metresAt(race, race.pitStop!.tick);
    return { seed, order: LANES.toSorted((a, b) => metres[b] - metres[a]) };
  });
  const wins = (byPlace: PerLane<Trick>) =>
    stops.filter(({ seed, order }) => {
      const tricks = perLane((lane) => byPlace[order.indexOf(lane)]!);
      return runRace(seed, 'chaos', seed, tricks).standings[0] === order[0];
    }).length;
  const bestAgainst = (second: Trick, third: Trick) => {
    const won = TRICKS.map((trick) => wins([trick, second, third]));
    return TRICKS[won.indexOf(Math.max(...won))];
  };

  expect(bestAgainst('umbrella', 'boost')).toBe('boost');
  expect(bestAgainst('boost', 'umbrella')).toBe('mud');
  expect(bestAgainst('mud', 'boost')).toBe('umbrella');
});
