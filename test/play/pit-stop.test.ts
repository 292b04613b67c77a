import { expect, test } from 'vitest';
import { BADGES } from '../../commands/race/track.ts';
import type { Message } from '../../src/sandbox/stand-in/index.ts';
import { openArcade, type Arcade } from '../support/arcade.ts';
import { jumpTo, pickLane, runnersOf, winnerOf } from '../support/cups.ts';
import { begin, deleteData, labels, shown } from '../support/playing.ts';
import { leaderboardOf } from '../support/scores.ts';

/** Plays derbies, with a player on each sheep, until one pauses with this many sheep running. */
async function reachPitStop(arcade: Arcade, running = 3) {
  const { discord, pass, playOut } = arcade;
  for (;;) {
    const { channel } = discord.addServer();
    const players = ['Ann', 'Bob', 'Cy'].map((name) => discord.addPlayer({ globalName: name }));
    const card = await begin(players[0]!, channel, 'derby');
    const sheep = labels(card).slice(0, 3);
    for (const [lane, each] of players.entries()) await pickLane(each, card, lane);
    while (!labels(card).includes('Boost')) await pass(60_000);
    if (runnersOf(card).length === running) return { card, channel, players, sheep };
    await playOut(60_000);
  }
}

const metresOf = (card: Message, sheep: string) =>
  Number(new RegExp(`${sheep} (\\d+) m`).exec(shown(card))![1]);

test('the last vote ends the pause, and the tricks are shown with the people behind them', async () => {
  const arcade = await openArcade();
  const { card, channel, players, sheep } = await reachPitStop(arcade);
  const order = runnersOf(card);
  const before = order.map((lane) => metresOf(card, sheep[lane]!));
  // The mud of the sheep in second place is aimed at the leader, which a tie may have left in doubt.
  const [, aim] = new RegExp(`^${BADGES[order[1]!]} .*🎯(.+)$`, 'm').exec(card.text)!;
  expect(metresOf(card, sheep[BADGES.indexOf(aim!)]!)).toBe(before[0]);
  const [first, second, third] = order.map((lane) => players[lane]!);

  await first!.press(card, 'Boost');
  await first!.press(card, 'Umbrella');
  await second!.press(card, 'Mud');
  await arcade.pass(1000);
  expect(card.text).toContain('Pit stop! 11 s');
  expect(card.text.match(/✓/g)).toHaveLength(2);
  await third!.press(card, 'Boost');
  await arcade.pass(1000);

  expect(order.map((lane) => metresOf(card, sheep[lane]!))).toEqual([
    before[0],
    Math.max(0, before[1]! - 200),
    before[2]! + 100,
  ]);
  for (const credit of [
    `Umbrella held by ${first!.globalName}`,
    `Nice one, ${second!.globalName}`,
    `Fuelled by ${third!.globalName}`,
  ])
    expect(card.text).toContain(credit);
  expect(players.flatMap((each) => each.sees(channel))).toEqual([card, card, card]);

  await arcade.playOut(60_000);
  expect(shown(card)).toMatch(new RegExp(`${sheep[order[1]!]} \\d+ m 💩`));
  const chart = (await first!.press(card, 'Race chart')).message!;
  expect(shown(chart)).toContain(`${sheep[order[0]!]} sends the mud right back`);
  for (const name of sheep)
    expect(JSON.stringify(chart.components)).toContain(`${name} (${metresOf(card, name)} m)`);
});

test('until the pause ends, nothing that is sent to anybody depends on a vote', async () => {
  const arcade = await openArcade();
  const { discord, pass } = arcade;
  const { card, players } = await reachPitStop(arcade);
  const sent = [];
  for (const trick of ['Boost', 'Mud', 'Umbrella']) {
    const from = discord.requests.length;
    await players[0]!.press(card, trick);
    await pass(1000);
    for (const each of players) await each.press(card, 'My result');
    const bodies = JSON.stringify(discord.requests.slice(from).map(({ body }) => body));
    sent.push(bodies.replace(/<t:\d+|stop! \d+/g, ''));
  }
  expect(sent[0]).toContain('Your vote went in');
  expect(new Set(sent).size).toBe(1);
});

test('jumping ship or joining at the pit stop earns 3 points, and staying earns 5', async () => {
  const arcade = await openArcade();
  const { discord, pass, playOut } = arcade;
  const { card, channel, players } = await reachPitStop(arcade);
  const latecomers = players.map(() => discord.addPlayer());
  expect((await latecomers[0]!.press(card, 'Mud')).message!.text).toContain('Tap a sheep first');
  for (const [lane, each] of latecomers.entries()) await jumpTo(each, card, lane);
  for (const [lane, each] of players.entries()) await jumpTo(each, card, (lane + 1) % 3);
  await pass(1000);
  expect(card.text.match(/🦘/g)).toHaveLength(6);
  for (const [lane, each] of players.entries()) await jumpTo(each, card, lane);
  await pass(11_000);
  expect(card.text).toContain(`Jumped to 🔴: ${latecomers[0]!.name}`);
  expect(card.text).toContain('the sheep chose');
  await playOut(60_000);

  const winner = winnerOf(card);
  expect(card.text).toContain('2 of 6 called it');
  expect(await leaderboardOf(players[0]!, channel, { game: 'derby' })).toEqual([
    [players[winner]!.globalName, 5],
    [latecomers[winner]!.name, 3],
  ]);
});

test('a vote still counts on the card when its voter deletes their data', async () => {
  const arcade = await openArcade();
  const { card, players } = await reachPitStop(arcade);
  for (const each of players) await each.press(card, 'Boost');
  await arcade.pass(1000);
  await deleteData(players[0]!);
  await arcade.pass(1000);
  expect(card.text.match(/Fuelled by/g)).toHaveLength(2);
  expect(card.text).not.toContain('Nobody voted');
});

test('the result names whoever jumped off the winner', async () => {
  const arcade = await openArcade();
  const { card, players } = await reachPitStop(arcade);
  for (const [lane, each] of players.entries()) await jumpTo(each, card, (lane + 1) % 3);
  await arcade.playOut(60_000);
  expect(card.text).toContain(`Left the winner: ${players[winnerOf(card)]!.globalName}`);
});

test("a wreck's backer is told to jump, and the pause waits for them", async () => {
  const arcade = await openArcade();
  const { card, players } = await reachPitStop(arcade, 2);
  const runners = runnersOf(card);
  const wreck = [0, 1, 2].find((lane) => !runners.includes(lane))!;
  expect(card.buttons[3 + wreck]!.disabled).toBe(true);
  const answers = await Promise.all(players.map((each) => each.press(card, 'Boost')));
  expect(answers[wreck]!.message!.text).toContain('has crashed');
  await arcade.pass(1000);
  await jumpTo(players[wreck]!, card, runners[0]!);
  await players[wreck]!.press(card, 'Boost');
  await arcade.pass(1000);
  expect(card.text.match(/blasts off/g)).toHaveLength(2);
});

test('a classic derby never pauses', async () => {
  const { player, channel, playOut } = await openArcade();
  const card = await begin(player, channel, 'derby', { mode: 'classic' });
  await pickLane(player, card, 0);
  await playOut(10_000);
  expect(card.revisions.filter(({ text }) => /pit stop|trick/i.test(text))).toEqual([]);
  expect(card.text).toContain('called it');
});

test('everybody is told of the sheep by the names on the public card', async () => {
  const { discord, player, channel, playOut } = await openArcade();
  const visitor = discord.addPlayer({ locale: 'ru' });
  const card = await begin(player, channel, 'derby');
  const [sheep, second] = labels(card);
  await pickLane(visitor, card, 0);
  expect(shown((await visitor.press(card, 'My result')).message)).toContain(`выбор: 🔴 ${sheep}`);
  await playOut(60_000);
  // The caption tells each sheep's trick, and one of the two may have crashed before it could play any.
  expect(shown((await visitor.press(card, 'Race chart')).message)).toMatch(
    new RegExp(`${sheep}|${second}`),
  );
});
