import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { begin, enter, labels, nextEntry, solve } from '../support/playing.ts';
import { leaderboardOf, pointsShown, statsOf } from '../support/scores.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

async function playDaily(player, channel) {
  const board = await begin(player, channel, 'daily');
  await solve(player, board);
  return board;
}

const transcript = (board) => board.revisions.map(({ text }) => text);
const streakOf = ({ text }) => Number(/treak: (\d+) day/.exec(text)![1]);

test('is the same on every server and after a restart, and differs between installations', async () => {
  const { player, other, channel, discord, restart } = await openArcade();
  const first = await playDaily(player, channel);
  await restart();
  const second = await playDaily(other, discord.addServer().channel);
  const elsewhere = await openArcade();

  expect(first.privateTo).toBe(player);
  expect(transcript(second)).toEqual(transcript(first));
  expect(transcript(await playDaily(elsewhere.player, elsewhere.channel))).not.toEqual(
    transcript(first),
  );
});

test('ends with double points, the streak and the next opening, and counts as one game of its own', async () => {
  const { player, channel } = await openArcade({ startsAt: '2027-03-10T12:00:00Z' });
  const board = await playDaily(player, channel);
  expect(labels(board)).toEqual(['Share']);
  expect(board.text).toContain(`<t:${Date.parse('2027-03-11') / 1000}:R>`);
  expect(streakOf(board)).toBe(1);
  expect(pointsShown(board)).toBeGreaterThan(10);
  expect(await leaderboardOf(player, channel, { game: 'daily' })).toEqual([
    [player.id, pointsShown(board)],
  ]);
  expect([await statsOf(player, '📅'), await statsOf(player, 'Guess')]).toEqual([
    { played: 1, wins: 1 },
    { played: 0, wins: 0 },
  ]);
});

test.each(['finishing', 'giving up'])(
  'allows no second attempt from another server after %s',
  async (how) => {
    const { player, channel, discord } = await openArcade();
    const board = await begin(player, channel, 'daily');
    await (how === 'finishing' ? solve(player, board) : player.press(board, 'Give up'));
    const elsewhere = discord.addServer().channel;

    expect((await begin(player, elsewhere, 'daily')).text).toBe(board.text);
    expect((await statsOf(player, '📅')).played).toBe(1);
    expect(await leaderboardOf(player, elsewhere)).toEqual([]);
  },
);

test('begun at 23:59 on a Sunday and finished at 00:01, it counts for that day and week', async () => {
  const { player, channel, pass } = await openArcade({ startsAt: '2027-03-14T23:59:00Z' });
  await begin(player, channel, 'daily');
  await pass(2 * MINUTE);
  const sunday = await playDaily(player, channel);
  expect(sunday.text).toContain('2027-03-14');
  expect(await leaderboardOf(player, channel)).toEqual([]);

  const monday = await playDaily(player, channel);
  expect(monday.text).toContain('2027-03-15');
  expect(streakOf(monday)).toBe(2);
  expect(await leaderboardOf(player, channel)).toEqual([[player.id, pointsShown(monday)]]);
  expect(await leaderboardOf(player, channel, { period: 'all' })).toEqual([
    [player.id, pointsShown(sunday) + pointsShown(monday)],
  ]);
});

test('lapses at 01:00', async () => {
  const { player, channel, pass } = await openArcade({ startsAt: '2027-03-10T23:59:00Z' });
  const board = await begin(player, channel, 'daily');
  await pass(61 * MINUTE - 1);
  expect((await enter(player, board, 'Guess', 50)).kind).toBe('update');
  await pass(1);
  const { label, value } = nextEntry(board)!;
  expect((await enter(player, board, label, value)).message!.text).toContain('lapsed');
  expect((await begin(player, channel, 'daily')).text).toContain('2027-03-11');
});

test('a missed day ends the streak, and the longest is kept', async () => {
  const { player, channel, pass } = await openArcade();
  const streaks = [];
  for (const daysLater of [0, 1, 1, 2]) {
    await pass(daysLater * DAY);
    const before = streakOf(await begin(player, channel, 'stats'));
    streaks.push([before, streakOf(await playDaily(player, channel))]);
  }
  expect(streaks.join(' ')).toBe('0,1 1,2 2,3 0,1');
  expect((await begin(player, channel, 'stats')).text).toContain('longest 3');
});

test('"Share" posts a result that holds no answer, and a button for others to play', async () => {
  const { player, other, channel } = await openArcade({ startsAt: '2027-03-10T12:00:00Z' });
  const board = await playDaily(player, channel);
  const { message } = await player.press(board, 'Share');

  expect(other.sees(channel)).toEqual([message]);
  expect(message!.pinged).toEqual([]);
  expect(message!.text.replace(/[★☆]{5}/g, 'stars').split('\n')).toEqual([
    '## 📅 Daily · 2027-03-10',
    `<@${player.id}> played the daily`,
    'stars 🔢 Number',
    'stars 🔐 Password',
    'stars 💰 Bargain',
    `**${pointsShown(board)} of 20 points**`,
    '🔥 Streak: 1 day',
  ]);
  expect((await other.press(message, 'Play the daily')).message!.privateTo).toBe(other);
});

test('says what was really paid for the bargain, however much that was', async () => {
  const { player, channel } = await openArcade();
  const board = await begin(player, channel, 'daily');
  for (let entry = nextEntry(board)!; entry.label !== 'Offer'; entry = nextEntry(board)!)
    await enter(player, board, entry.label, entry.value);
  await enter(player, board, 'Offer', 100);
  const price = Number(/first price was \*\*\$(\d+)/.exec(board.text)![1]);
  expect(board.text).toContain(`Bargain: $100, $${100 - price} over`);
});
