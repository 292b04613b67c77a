import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { pickLane } from '../support/cups.ts';
import { begin, solve } from '../support/playing.ts';
import { leaderboardOf } from '../support/scores.ts';
import { playThrough } from '../support/scripts.ts';

const DAY = 24 * 3_600_000;
const SOLO_GAMES = ['guess', 'password', 'bargain', 'letter', 'jeepsheep'];
/** Every solo game won at par, and a derby won alone, on each of seven days. */
const BEST_SOLO_WEEK = 7 * (2 + 2 + 2 + 1 + 2 + 5);

test('in a week, the daily and two cups beat every solo game played perfectly', async () => {
  const monday = '2027-03-08T12:00:00Z';
  const arcade = await openArcade({ startsAt: monday, rateLimits: false });
  const { player: regular, other: loner, discord, channel, pass, playOut } = arcade;
  const friends = [regular, discord.addPlayer(), discord.addPlayer()];

  for (let day = 0; day < 7; day++) {
    if (day > 0) await pass(DAY);
    await solve(regular, await begin(regular, channel, 'daily'));
    for (const game of SOLO_GAMES) await playThrough(loner, channel, game, () => playOut(60_000));
    if (day !== 2 && day !== 5) continue;
    const cup = await begin(regular, channel, 'cup', { races: 3 });
    for (let race = 1; race <= 3; race++) {
      for (const [lane, friend] of friends.entries()) await pickLane(friend, cup, lane);
      while (!/🥇$/m.test(cup.text)) await pass(60_000);
      await pass(7000);
    }
  }

  const pointsIn = async (options) => new Map(await leaderboardOf(regular, channel, options));
  const [week, cups] = [await pointsIn({}), await pointsIn({ game: 'cup' })];
  expect(cups.get(regular.name)).toBeGreaterThanOrEqual(2 * 2);
  expect(week.get(loner.name)).toBeGreaterThanOrEqual(7 * 3 * 2);
  expect(week.get(loner.name)).toBeLessThanOrEqual(BEST_SOLO_WEEK);
  expect(week.get(regular.name)).toBeGreaterThan(BEST_SOLO_WEEK);
});
