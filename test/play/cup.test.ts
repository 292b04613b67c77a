import { expect, test } from 'vitest';
import type { Message } from '../../src/sandbox/stand-in/index.ts';
import { openArcade, type Arcade } from '../support/arcade.ts';
import { pickLane, tableOf, winnerOf } from '../support/cups.ts';
import { begin, labels, shown } from '../support/playing.ts';
import { statsOf } from '../support/scores.ts';

/** Goes on to the next countdown, or to the end. Resolves to the lane that won. */
async function runRace({ pass }: Arcade, cup: Message) {
  while (!/🥇$/m.test(cup.text)) await pass(60_000);
  const winner = winnerOf(cup);
  if (!labels(cup).includes('Play again')) await pass(6000);
  return winner;
}

test('a cup runs by itself with the same sheep on new courses, and pays its podium once', async () => {
  const arcade = await openArcade();
  const { discord, player, other, channel } = arcade;
  const players = [player, other, discord.addPlayer()];
  const cup = await begin(player, channel, 'cup', { races: 3 });
  const sheep = labels(cup).slice(0, 3);
  const courses = new Set();
  const scores = [0, 0, 0];
  for (const [index, worth] of [2, 2, 4].entries()) {
    expect(cup.text).toContain(`race ${index + 1} of 3`);
    expect(cup.text).toContain(`Picks close in ${index === 0 ? 60 : 20} s`);
    expect(labels(cup).slice(0, 3)).toEqual(sheep);
    courses.add(/^.*🏁$/m.exec(cup.text)![0]);
    for (const [lane, each] of players.entries()) await pickLane(each, cup, lane);
    scores[await runRace(arcade, cup)]! += worth;
  }

  expect(courses.size).toBe(3);
  expect(Object.fromEntries(tableOf(cup))).toEqual(
    Object.fromEntries(players.map(({ name }, lane) => [name, scores[lane]])),
  );
  for (const [lane, each] of players.entries()) {
    const place = 1 + scores.filter((score) => score > scores[lane]!).length;
    const own = shown((await each.press(cup, 'My result')).message);
    expect(own).toContain(`is ${place} of 3, with a score of ${scores[lane]}`);
    expect(own).toContain(scores[lane] ? `+${[10, 6, 3][place - 1]} points` : 'No points');
    expect(await statsOf(each, 'Cup')).toEqual({ played: 1, wins: place === 1 ? 1 : 0 });
  }
  expect((await other.press(cup, 'Race chart')).message!.files).toHaveLength(1);
});

test('"Start now" is for the starter, needs a pick, and is harmless twice', async () => {
  const { player, other, channel } = await openArcade();
  const cup = await begin(player, channel, 'cup');
  const start = cup.buttons.at(-1)!;
  expect(cup.text).toContain('race 1 of 5');
  expect((await player.press(cup, 'Start now')).message!.text).toContain('Nobody has picked');
  await pickLane(other, cup, 0);
  expect((await other.press(cup, start)).message!.text).toContain('Only whoever started');
  expect(cup.text).toContain('Picks close');

  await player.press(cup, start);
  await player.press(cup, start);
  expect(shown(cup)).toMatch(/race 1 of 5[^]* 0 m\n/);
});

test('a race that nobody picks in ends the cup, and a lone player earns no points', async () => {
  const arcade = await openArcade();
  const { player, other, channel, playOut } = arcade;
  const cup = await begin(other, channel, 'cup');
  await pickLane(player, cup, 1);
  const won = (await runRace(arcade, cup)) === 1;
  await playOut(60_000);

  expect(cup.text).toContain('Nobody picked in race 2');
  expect(cup.text).toContain('a cup needs 3 players');
  expect(tableOf(cup)).toEqual([[player.name, won ? 2 : 0]]);
  expect(await statsOf(player, 'Cup')).toEqual({ played: 1, wins: won ? 1 : 0 });
  expect((await other.command(channel, 'stats')).message!.text).not.toContain('/cup');
});

test('a cup whose message is deleted ends at once, counts, and frees the channel', async () => {
  const { player, channel, pass, expectRefusals } = await openArcade();
  expectRefusals(10008);
  const cup = await begin(player, channel, 'cup');
  await pickLane(player, cup, 0);
  cup.delete();
  await pass(1000);

  expect(await statsOf(player, 'Cup')).toMatchObject({ played: 1 });
  expect((await begin(player, channel, 'derby')).text).toContain('Derby');
});

test('either command moves a cup to the bottom, picks and all, and says that its options were not applied', async () => {
  const arcade = await openArcade();
  const { player, other, channel, pass } = arcade;
  const first = await begin(player, channel, 'cup');
  await pickLane(player, first, 2);
  const second = await begin(other, channel, 'derby', { mode: 'classic' });
  await pass(1000);

  expect(first.text).toContain('has moved');
  expect(first.buttons).toEqual([]);
  expect(second.text).toMatch(new RegExp(`race 1 of 5[^]*🔷 ${player.name}`));
  expect(other.sees(channel).at(-1)).toMatchObject({
    privateTo: other,
    text: expect.stringContaining('not applied'),
  });
  const winner = await runRace(arcade, second);
  expect(tableOf(second)).toEqual([[player.name, winner === 2 ? 2 : 0]]);
});

test('switching picks leaves one private note, from which the pick can be switched too', async () => {
  const { player, channel, pass } = await openArcade();
  const cup = await begin(player, channel, 'cup');
  for (const lane of [0, 1, 2]) await pickLane(player, cup, lane);
  await pass(1000);
  const notes = () => player.sees(channel).filter(({ privateTo }) => privateTo);
  expect(notes()).toHaveLength(1);

  await pickLane(player, notes()[0]!, 0);
  await pass(1000);
  expect(notes().map(shown)).toEqual([expect.stringContaining(`backing 🔴 ${labels(cup)[0]}`)]);
  expect(cup.text).toContain(`🔴 ${player.name}`);
});
