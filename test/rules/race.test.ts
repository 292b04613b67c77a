import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANES } from '../../commands/race/lanes.ts';
import { MODES, lastTick, runRace } from '../../commands/race/rules.ts';
import { anySeed, runs } from '../support/property.ts';

const anyRace = fc
  .tuple(anySeed, fc.constantFrom(...MODES))
  .map(([seed, mode]) => runRace(seed, mode));

describe('over 100,000 races', () => {
  const RACES = 40_000;

  test.each([
    { mode: 'classic', ticks: [18.4, 18.6], incidents: [0, 0] },
    { mode: 'chaos', ticks: [18.5, 22], incidents: [1.8, 2.2] },
  ] as const)('$mode gives each lane a third of the wins', ({ mode, ticks, incidents }) => {
    const wins = [0, 0, 0];
    const tieBreaks = [0, 0, 0];
    const totals = { ticks: 0, incidents: 0 };
    for (let number = 0; number < RACES; number++) {
      const race = runRace(`race ${number}`, mode);
      wins[race.standings[0]]++;
      if (race.photoFinish) tieBreaks[race.standings[0]]++;
      totals.ticks += lastTick(race);
      totals.incidents += race.incidents.length;
    }

    for (const count of wins)
      expect(Math.abs((100 * count) / RACES - 33.3)).toBeLessThanOrEqual(0.6);
    expect(Math.min(...tieBreaks)).toBeGreaterThan(Math.max(...tieBreaks) / 2);
    expect(totals.ticks / RACES).toSatisfy((mean) => mean >= ticks[0] && mean <= ticks[1]);
    expect(totals.incidents / RACES).toSatisfy(
      (mean) => mean >= incidents[0] && mean <= incidents[1],
    );
  });
});

describe('in every race', () => {
  test('no distance is negative, and it ends on the first tick that anyone reaches 1000 m', () => {
    fc.assert(
      fc.property(anyRace, ({ distances }) => {
        expect(Math.min(...distances.flat())).toBe(0);
        expect(distances.findIndex((metres) => Math.max(...metres) >= 1000)).toBe(
          distances.length - 1,
        );
      }),
      runs(2000),
    );
  });

  test('the standings go by distance, and only an exact tie is a photo finish', () => {
    fc.assert(
      fc.property(anyRace, ({ distances, standings, photoFinish }) => {
        const metres = standings.map((lane) => distances.at(-1)![lane]);
        expect(metres).toEqual(distances.at(-1)!.toSorted((a, b) => b - a));
        expect(photoFinish).toBe(metres[0] === metres[1]);
      }),
      runs(2000),
    );
  });

  test('each incident has exactly its stated effect, and any other sheep drives 0 to 100 m', () => {
    const seen = new Set<string>();
    const drives = new Set<number>();
    fc.assert(
      fc.property(anySeed, (seed) => {
        const { distances, incidents } = runRace(seed, 'chaos');
        const crashed = new Set<number>();
        for (let tick = 1; tick < distances.length; tick++) {
          const [before, after] = [distances[tick - 1]!, distances[tick]!];
          const { kind, lanes = [] } = incidents.find((each) => each.tick === tick) ?? {};
          if (lanes.some((lane) => crashed.has(lane))) return false;
          if (kind === 'crash') crashed.add(lanes[0]!);
          if (kind === 'bump' && Math.abs(before[lanes[0]!] - before[lanes[1]!]) > 60) return false;

          for (const lane of LANES) {
            const effect = crashed.has(lane) ? 'crash' : lanes.includes(lane) && kind;
            const expected = effect === 'help' ? Math.max(0, before[lane] - 100) : before[lane];
            if (effect && after[lane] !== expected) return false;
            if (effect)
              seen.add(effect === 'help' && before[lane] < 100 ? 'help near the start' : effect);
            else drives.add(after[lane] - before[lane]);
          }
        }
        return crashed.size <= 1;
      }),
      runs(3000),
    );
    expect(seen).toEqual(new Set(['crash', 'help', 'help near the start', 'bump']));
    expect(drives).toEqual(new Set(Array(101).keys()));
  });
});

test.each([
  ['ab', 'abab'],
  ['羊', '辊'],
])('the seeds %s and %s, which seedrandom would confuse, give different races', (first, second) => {
  expect(runRace(first, 'classic')).not.toEqual(runRace(second, 'classic'));
});
