import { expect, test } from 'vitest';
import { FLOCK, GROUNDS, type Rally } from '../../commands/race/flock.ts';
import { LANES } from '../../commands/race/lanes.ts';
import { runRace } from '../../commands/race/rules.ts';

/** RALLIES=100000 gives the figures in docs/races.md. */
const RALLIES = Number(process.env.RALLIES ?? 12_000);
const rallies = Array.from({ length: RALLIES }, (_, number) => runRace(`rally ${number}`, 'rally'));

const percentWon = (races: typeof rallies, pick: (rally: Rally) => number | undefined) =>
  (100 * races.filter(({ rally, standings }) => standings[0] === pick(rally!)).length) /
  races.length;

/** The lanes from favourite to outsider, by what the card shows. */
function byForm({ course, field }: Rally) {
  const count = (ground: string) => course.filter((each) => each === ground).length;
  const form = field.map((sheep) => count(FLOCK[sheep].loves) - 2 * count(FLOCK[sheep].hates));
  return LANES.toSorted((a, b) => form[b]! - form[a]!);
}

test.each(LANES)('lane %i wins a third of rallies', (lane) => {
  // That is four standard errors, and 0.6 for 100,000 rallies.
  const tolerance = 0.6 * Math.sqrt(100_000 / RALLIES);
  expect(Math.abs(percentWon(rallies, () => lane) - 33.3)).toBeLessThanOrEqual(tolerance);
});

test('reading the card wins about half of rallies, and the outsider still has a chance', () => {
  expect(percentWon(rallies, (rally) => byForm(rally)[0])).toSatisfy(
    (won) => won >= 48 && won <= 58,
  );
  expect(percentWon(rallies, (rally) => byForm(rally)[2])).toBeGreaterThanOrEqual(12);
});

test('no member of the flock is worth backing blindly', () => {
  for (const sheep of Object.keys(FLOCK) as Rally['field']) {
    const ran = rallies.filter(({ rally }) => rally!.field.includes(sheep));
    expect(percentWon(ran, ({ field }) => field.indexOf(sheep))).toBeLessThan(38);
  }
});

test('a drive is the better of two draws on loved ground, and the worse on hated ground', () => {
  const drives = { loves: [] as number[], hates: [] as number[], neither: [] as number[] };
  for (const { distances, rally } of rallies.filter((race) => !race.incidents.length)) {
    for (const lane of LANES) {
      const { loves, hates } = FLOCK[rally!.field[lane]];
      distances.slice(1).forEach((after, tick) => {
        const from = distances[tick]![lane];
        const ground = rally!.course[Math.floor(from / 100)];
        const list = ground === loves ? 'loves' : ground === hates ? 'hates' : 'neither';
        drives[list].push(after[lane] - from);
      });
    }
  }
  const means = Object.values(drives).map((all) => all.reduce((a, b) => a + b) / all.length);
  [66.8, 33.2, 50].forEach((mean, index) => expect(Math.abs(means[index]! - mean)).toBeLessThan(1));
});

test('three different sheep race over ten stretches, and a cup keeps its field', () => {
  for (const { rally } of rallies.slice(0, 200)) {
    expect(new Set(rally!.field).size).toBe(3);
    expect(rally!.course.filter((ground) => GROUNDS.includes(ground))).toHaveLength(10);
  }
  const [first, second] = ['1', '2'].map((seed) => runRace(seed, 'rally', 'cup').rally!);
  expect(second!.field).toEqual(first!.field);
  expect(second!.course).not.toEqual(first!.course);
});
