import { expect, test } from 'vitest';
import { between, makeRandom } from '../../src/rules/random.ts';
import { pickLane, tableOf, winnerOf } from '../support/cups.ts';
import { begin, labels, shown } from '../support/playing.ts';
import { statsOf } from '../support/scores.ts';
import { newProcessWorld } from '../support/program.ts';

const RACES = 7;

test('a cup of 500 who come and go survives a kill in every phase, and equals a recount', async () => {
  const { discord, channel, clock, startBot, pass, passUntil, expectRefusals } =
    await newProcessWorld();
  // A kill can fall between deleting a player's last note and forgetting it.
  expectRefusals(10008);
  const random = makeRandom('crowd', 'picks');
  // These names are the longest, and double in length when they are escaped.
  const crowd = Array.from({ length: 500 }, (_, number) => ({
    player: discord.addPlayer({ name: `p${number}`, globalName: String(number).padEnd(32, '_') }),
    score: 0,
  }));
  let bot = await startBot();
  const kill = async () => {
    await bot.kill();
    bot = await startBot();
  };
  const openedAt = clock.now();
  const cup = await begin(crowd[0]!.player, channel, 'cup', { races: RACES });
  const finishes = () => cup.revisions.filter(({ text }) => /🥇$/m.test(text));

  for (let race = 1; race <= RACES; race++) {
    await passUntil(() => cup.text.includes(`race ${race} of`) && cup.text.includes('Picks close'));
    const present = crowd.filter(() => race === 4 || random() < 0.6);
    const picks = present.map(() => Math.min(2, between(random, 0, 3)));
    for (let from = 0; from < present.length; from += 50) {
      const batch = present.slice(from, from + 50);
      await Promise.all(
        batch.map(({ player }, index) => pickLane(player, cup, picks[from + index]!)),
      );
      if (from === 100 && race % 2 === 1) await kill();
    }
    await passUntil(() => !cup.text.includes('Picks close'));
    if (race % 2 === 0) await kill();
    const earlier = finishes().length;
    if (race === RACES) {
      // The race ends in this step, so the kill falls while its players are being counted.
      await pass(60_000);
      await kill();
    }
    await passUntil(() => finishes().length > earlier);
    if (race % 3 === 0) await kill();

    const winner = winnerOf(finishes().at(-1)!);
    const right = present.filter((_, index) => picks[index] === winner);
    const worth = (right.length < present.length / 3 ? 3 : 2) * (race === RACES ? 2 : 1);
    for (const each of right) each.score += worth;
  }

  expect(labels(cup)).toContain('Play again');
  expect(clock.now() - openedAt).toBeLessThan(15 * 60_000);
  const scores = crowd.map(({ score }) => score).toSorted((a, b) => b - a);
  expect(tableOf(cup).map(([, score]) => score)).toEqual(scores.slice(0, 10));
  for (const { player, score } of crowd) {
    const place = scores.indexOf(score) + 1;
    const own = shown((await player.press(cup, 'My result')).message);
    expect(own).toContain(`is ${place} of 500, with a score of ${score}.`);
    expect(own).toContain(place <= 3 ? `+${[10, 6, 3][place - 1]} points` : 'No points');
    expect(await statsOf(player, 'Cup')).toEqual({ played: 1, wins: place === 1 ? 1 : 0 });
  }
});
