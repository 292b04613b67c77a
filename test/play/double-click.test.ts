import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { moderatorOf } from '../support/moderating.ts';
import { begin, enter, exportData, labels, solve } from '../support/playing.ts';
import { leaderboardOf } from '../support/scores.ts';

const openHasty = () => openArcade({ spacesPresses: false });
const SEED = { seed: 'heath' };
const attemptsOf = async (player) => JSON.parse(await exportData(player)).matches[0].state.attempts;

test.each([
  [150, 1],
  [499, 1],
  [500, 2],
])('a second press after %i ms leaves %i attempts made', async (gapMs, attempts) => {
  const { player, pass } = await openHasty();
  const board = await begin(player, player.dm, 'password', SEED);
  const [first, second] = labels(board);
  await player.press(board, first!);
  await pass(gapMs);
  const { kind } = await player.press(board, second!);
  expect([(await attemptsOf(player)).length, kind === 'failed']).toEqual([attempts, false]);
});

test('a menu is guarded too, and a form is neither stopped nor counted', async () => {
  const { player } = await openHasty();
  const board = await begin(player, player.dm, 'bargain', SEED);
  await enter(player, board, 'Offer', 0);
  const offerLeast = () => player.choose(board, board.menus[0]!, board.menus[0]!.options[0]!.value);
  expect((await offerLeast()).kind).toBe('update');
  const { text } = board;
  await offerLeast();
  expect(board.text).toBe(text);

  await enter(player, board, 'Offer', 50);
  expect(labels(board)).toContain('Play again');
});

test('a double click confirms nothing, and starts one game', async () => {
  const { player, other, server, channel, idle } = await openHasty();
  await solve(other, await begin(other, channel, 'guess'));
  const panel = await moderatorOf(server, player).panel();
  await player.press(panel, 'Reset boards');
  await player.press(panel, 'Yes, reset');
  expect(await leaderboardOf(other, channel)).toHaveLength(1);

  const help = await begin(player, channel, 'help');
  const before = channel.messages.size;
  await Promise.all([1, 2].map(() => player.press(help, help.buttons[0]!)));
  await idle();
  expect(channel.messages.size).toBe(before + 1);
});

test('other people, and other messages, are not held up', async () => {
  const { player, other, channel, pass } = await openHasty();
  const [one, two] = [
    await begin(player, channel, 'derby'),
    await begin(player, player.dm, 'password', SEED),
  ];
  for (const each of [player, other]) await each.press(one, one.buttons[0]!);
  await player.press(two, two.buttons[0]!);
  await pass(1000);
  expect(one.text).toContain(player.name);
  expect(one.text).toContain(other.name);
  expect(await attemptsOf(player)).toHaveLength(1);
});
