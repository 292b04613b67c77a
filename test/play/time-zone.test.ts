import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { UTC, dateOf, dayOf, setCalendar, startOfDay, timeOn } from '../../src/rules/calendar.ts';
import { openArcade } from '../support/arcade.ts';
import { begin, solve } from '../support/playing.ts';
import { leaderboardOf } from '../support/scores.ts';

const HOUR = 3_600_000;

afterEach(() => setCalendar(UTC));

test.each(['America/New_York', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati'])(
  'a day in %s lasts exactly as long as its date is shown there',
  (zone) => {
    setCalendar({ zone, excusedDays: [] });
    const shown = new Intl.DateTimeFormat('sv', { timeZone: zone });
    const years = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2029, 0) });
    fc.assert(
      fc.property(years, (time) => {
        const day = dayOf(time);
        for (const moment of [time, startOfDay(day), startOfDay(day + 1) - 1])
          expect(shown.format(moment)).toBe(dateOf(day));
      }),
      { seed: 1, examples: [[Date.UTC(2027, 8, 5, 12)], [Date.UTC(2027, 2, 14, 12)]] },
    );
  },
);

test.each([
  ['2027-03-13', 9, '2027-03-13T14:00Z'],
  ['2027-03-14', 9, '2027-03-14T13:00Z'],
  ['2027-03-14', 2.5, '2027-03-14T07:30Z'],
  ['2027-11-07', 1.5, '2027-11-07T05:30Z'],
])('on %s in New York, %d o’clock comes once, at %s', (date, hour, instant) => {
  setCalendar({ zone: 'America/New_York', excusedDays: [] });
  expect(timeOn(Date.parse(date) / (24 * HOUR), hour * 60)).toBe(Date.parse(instant));
});

test('Sunday evening in New York belongs to Sunday, and to the week that is ending', async () => {
  const { player, channel, pass } = await openArcade({
    startsAt: '2027-03-08T01:00:00Z',
    timeZone: 'America/New_York',
  });
  const daily = await begin(player, channel, 'daily');
  expect(daily.text).toContain('2027-03-07');
  await solve(player, daily);
  await pass(4 * HOUR - 1000);
  expect(await leaderboardOf(player, channel, { period: 'week' })).toEqual([[player.name, 20]]);
  await pass(1000);
  expect(await leaderboardOf(player, channel, { period: 'week' })).toEqual([]);
  expect((await begin(player, channel, 'daily')).text).toContain('2027-03-08');
});

test('a change of zone that cuts a day short breaks no streak', async () => {
  const { player, channel, pass, restart } = await openArcade({ startsAt: '2027-03-08T15:00:00Z' });
  await solve(player, await begin(player, channel, 'daily'));
  await pass(48 * HOUR);
  await restart({ timeZone: 'Pacific/Auckland' });
  await restart({ timeZone: 'Pacific/Auckland' });
  const daily = await begin(player, channel, 'daily');
  await solve(player, daily);
  expect(daily.text).toContain('2027-03-11');
  expect(daily.text.match(/\b2.day|streak\D*2\b/gi)).toHaveLength(2);
});

test('a change of zone that puts the date back gives no second daily', async () => {
  const { player, channel, restart } = await openArcade({ startsAt: '2027-03-08T01:00:00Z' });
  await solve(player, await begin(player, channel, 'daily'));
  await restart({ timeZone: 'America/New_York' });
  const again = await begin(player, channel, 'daily');
  expect([again.text.includes('2027-03-08'), await solve(player, again)]).toEqual([true, 0]);
});
