import { expect, test } from 'vitest';
import { matches } from '../../src/records/match.ts';
import { seedOfRound } from '../../src/rules/random.ts';
import type { Message, Player } from '../../src/sandbox/stand-in/index.ts';
import { openArcade, type Arcade } from '../support/arcade.ts';
import { jumpTo, pickLane, runnersOf, tableOf, winnerOf } from '../support/cups.ts';
import { begin, deleteData, labels, shown } from '../support/playing.ts';
import { statsOf } from '../support/scores.ts';

/** Goes on to the race's result, and resolves to the lane that won. */
async function runRace({ pass }: Arcade, cup: Message) {
  while (!/🥇$/m.test(cup.text)) await pass(60_000);
  return winnerOf(cup);
}

const resultFor = async (player: Player, cup: Message) =>
  shown((await player.press(cup, 'My result')).message);
const prizesOn = (cup: Message) => [...cup.text.matchAll(/Pays (\d+)/g)].map(([, n]) => Number(n));

/** Two players back each sheep in every race, so each score is tied. The first three pick first. */
async function playCup(arcade: Arcade) {
  const { discord, channel, pass } = arcade;
  const players = Array.from({ length: 6 }, () => discord.addPlayer());
  const cup = await begin(players[0]!, channel, 'cup', { races: 3 });
  const scores = players.map(() => 0);
  for (const prize of [10, 10, 20]) {
    for (const [index, each] of players.entries()) {
      await pickLane(each, cup, index % 3);
      await pass(1000);
    }
    const winner = await runRace(arcade, cup);
    for (const index of [winner, winner + 3]) scores[index]! += prize;
    await pass(7000);
  }
  const table = players
    .map((player, index) => ({ player, score: scores[index]! }))
    .toSorted((a, b) => b.score - a.score);
  return { cup, table };
}

test('a cup runs the same sheep on new courses, crowns one champion, and pays everybody once', async () => {
  const { cup, table } = await playCup(await openArcade());
  const countdowns = cup.revisions.filter(({ text }) => text.includes('Pick a sheep'));
  const variants = (pattern: RegExp) =>
    new Set(countdowns.map(({ text }) => text.match(pattern)!.join())).size;
  expect([variants(/^.*🏁$/gm), variants(/(?<=\*\*).*(?=\*\* · Pays)/g)]).toEqual([3, 1]);

  const scorers = table.filter(({ score }) => score > 0);
  expect(cup.text).toContain(`The cup goes to ${table[0]!.player.name}!\n-# It was a tie`);
  expect(tableOf(cup)).toEqual(
    scorers.slice(0, 4).map(({ player, score }) => [player.name, score]),
  );
  for (const [index, { player, score }] of table.entries()) {
    const own = await resultFor(player, cup);
    expect(own).toContain(
      `is ${Math.min(index, scorers.length) + 1} of 6, with a score of ${score}`,
    );
    expect(own).toContain(`+${(score && [20, 12, 6][index]) || 2} points`);
    expect(await statsOf(player, 'Cup')).toEqual({ played: 1, wins: index === 0 ? 1 : 0 });
  }
});

test("a finished cup's places and counts stand when its champion deletes their data", async () => {
  const { cup, table } = await playCup(await openArcade());
  const [champion, ...others] = table.map(({ player }) => player);
  const results = () => Promise.all(others.map((each) => resultFor(each, cup)));
  const before = await results();
  const rows = tableOf(cup);
  const start = cup.revisions.length;
  await deleteData(champion!);
  expect(await results()).toEqual(before);

  // A button from the countdown makes the bot draw the card afresh.
  const own = cup.buttons.at(-1)!;
  await others[0]!.press(cup, {
    ...own,
    customId: own.customId!.replace(/own(.*):\d+:$/, 'pick$1:1:0'),
  });
  expect(cup.revisions.length).toBeGreaterThan(start);
  expect(tableOf(cup).slice(0, rows.length - 1)).toEqual(rows.slice(1));
  expect(cup.text).toContain('Players: 6');
  expect(cup.text).not.toMatch(/🥇|👑|keep the cup/);
});

test('prizes follow the picks within a second, and a pick posts no message', async () => {
  const { discord, player, other, channel, pass } = await openArcade();
  const cup = await begin(player, channel, 'cup');
  expect(prizesOn(cup)).toEqual([10, 10, 10]);
  await pickLane(player, cup, 0);
  await pickLane(other, cup, 0);
  await pickLane(discord.addPlayer(), cup, 1);
  await pass(1000);
  expect(prizesOn(cup)).toEqual([7, 10, 20]);
  expect(cup.text).toContain(`${other.name}, ${player.name}`);
  expect(player.sees(channel)).toEqual([cup]);
});

test('"Start now" needs a pick, and is for the starter, even one who has picked', async () => {
  const { player, other, channel, pass } = await openArcade();
  const cup = await begin(player, channel, 'cup');
  expect(cup.text).toMatch(/race 1 of 5[^]*60 s left/);
  expect((await player.press(cup, 'Start now')).message!.text).toContain('Nobody has picked');
  await pickLane(player, cup, 0);
  expect((await other.press(cup, 'Start now')).message!.text).toContain('Only whoever started');
  await player.press(cup, 'Start now');
  await pass(1000);
  expect(shown(cup)).toMatch(/race 1 of 5[^]* \d+ m\n/);
});

test("a late joiner's pick counts in the race that they joined, and in no earlier one", async () => {
  const arcade = await openArcade();
  const { player, other, channel, pass } = arcade;
  const cup = await begin(player, channel, 'cup');
  await pickLane(player, cup, 0);
  const firstWinner = await runRace(arcade, cup);
  await pass(7000);
  await pickLane(other, cup, firstWinner);
  expect(await resultFor(other, cup)).toMatch(/Race 1\nYou didn't pick[^]*Race 2\nYou picked/);
  expect(await resultFor(player, cup)).toMatch(/Race 1.*\n.*You backed 🔴[^]*hadn't picked/);

  const hasWon = (await runRace(arcade, cup)) === firstWinner;
  expect(await resultFor(other, cup)).toContain(`of 2, with a score of ${hasWon ? 7 : 0}.`);
});

test("a race's result tells a jumper the half prize that they got", async () => {
  const arcade = await openArcade();
  const { discord, player, channel, pass } = arcade;
  const cup = await begin(player, channel, 'cup');
  await pickLane(player, cup, 0);
  while (!labels(cup).includes('Boost')) await pass(60_000);
  const jumpers = [0, 1, 2].map(() => discord.addPlayer());
  for (const lane of runnersOf(cup)) await jumpTo(jumpers[lane]!, cup, lane);
  const winner = await runRace(arcade, cup);
  const half = winner === 0 ? 4 : 7;
  expect(prizesOn(cup)).toEqual(winner === 0 ? [7, half] : [half]);
  expect(cup.text).toContain(`Pays ${half} · 🦘 ${jumpers[winner]!.name}`);
  expect(await resultFor(jumpers[winner]!, cup)).toContain(`Race 1 · Cup score +${half}`);
});

test("race 1's chart button holds nothing from which the later races can be worked out", async () => {
  const arcade = await openArcade();
  const { player, channel, store } = arcade;
  const cup = await begin(player, channel, 'cup', { races: 3 });
  await pickLane(player, cup, 0);
  await runRace(arcade, cup);
  const [id] = await store.keys(matches);
  const { seed } = (await store.get(matches, id!))!;
  const sent = JSON.stringify(arcade.discord.requests.map(({ body }) => body));
  expect([0, 1, 2, 3].filter((race) => sent.includes(seedOfRound(seed, race)))).toEqual([1]);
  expect((await player.press(cup, 'Race chart')).message!.files).toHaveLength(1);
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
  expect(labels(cup)).toContain('Play again');
  expect(tableOf(cup)).toEqual(won ? [[player.name, 7]] : []);
  expect(await resultFor(player, cup)).toMatch(/Race 1.*\n.*You backed 🟨/);
  expect(await statsOf(player, 'Cup')).toEqual({ played: 1, wins: won ? 1 : 0 });
  expect((await other.command(channel, 'stats')).message!.text).not.toContain('1 played');
});
