import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { dump, runSql } from '../support/databases.ts';
import { begin, labels, shown } from '../support/playing.ts';
import { leaderboardOf, statsOf } from '../support/scores.ts';
import * as records from '../../src/play/records.ts';

const winnerOf = (board) => /🥇 (.+?) · /u.exec(shown(board))![1]!;

test('500 pickers are answered privately and credited once, with an edit a second and no ping', async () => {
  const { player, channel, discord, store, pass, playOut } = await openArcade();
  const board = await begin(player, channel, 'derby');
  const picks = board.buttons;
  const crowd = Array.from({ length: 500 }, () => discord.addPlayer());
  const replies = [];
  for (const first of [0, 250]) {
    const wave = crowd.slice(first, first + 250);
    replies.push(
      ...(await Promise.all(wave.map((each, n) => each.press(board, picks[(first + n) % 3]!)))),
    );
    await pass(1000);
  }
  expect(replies.map(({ message }) => message!.privateTo!.id)).toEqual(crowd.map(({ id }) => id));
  expect(shown(board)).toMatch(/167 backers[^]*167 backers[^]*166 backers/);
  await playOut(500);

  const gaps = board.revisions.slice(1).map(({ at }, index) => at - board.revisions[index]!.at);
  expect(Math.min(...gaps)).toBe(1000);
  expect(board.pinged).toEqual([]);
  const winner = picks.findIndex(({ label }) => label === winnerOf(board));
  expect(board.text).toMatch(new RegExp(`16[67] of 500 called it\\n<@\\d+>`));
  const totals = await Promise.all(
    crowd.map(async ({ id }) => (await store.get(records.players, id))!.stats.derby),
  );
  expect(totals).toMatchObject(
    crowd.map((_, n) => ({ played: 1, wins: n % 3 === winner ? 1 : 0 })),
  );
});

test('a pick can be changed until the countdown ends, and not after', async () => {
  const { player, other, channel, pass, playOut } = await openArcade();
  const board = await begin(player, channel, 'derby');
  const [first, second, third] = board.buttons;
  await other.press(board, first!);
  await pass(19_000);
  await other.press(board, second!);
  await pass(1000);
  expect((await other.press(board, third!)).message!.text).toContain('closed');
  expect(shown(board)).toContain(`${second!.label}: <@${other.id}>`);
  await playOut(60_000);

  const isRight = winnerOf(board) === second!.label;
  expect(await statsOf(other, 'Derby')).toEqual({ played: 1, wins: Number(isRight) });
  expect(await leaderboardOf(other, channel, { game: 'derby' })).toEqual(
    isRight ? [[other.id, 3]] : [],
  );
  expect(await statsOf(player, 'Derby')).toEqual({ played: 0, wins: 0 });
  expect(await statsOf(other, 'Jeep')).toEqual({ played: 0, wins: 0 });
});

test('its result names who was right, can be replayed alone, and has a chart for anyone', async () => {
  const { player, channel, discord, database, playOut } = await openArcade();
  const board = await begin(player, channel, 'derby');
  const names = labels(board);
  const backers = names.map(() => discord.addPlayer());
  await Promise.all(backers.map((each, lane) => each.press(board, names[lane]!)));
  await playOut(60_000);

  await player.press(board, board.revisions[0]!.buttons[0]!);
  expect(board.text).toContain(
    `1 of 3 called it\n<@${backers[names.indexOf(winnerOf(board))]!.id}>`,
  );
  expect((await player.press(board, 'Race chart')).message!.files).toHaveLength(1);
  expect((await dump(database))[`derbies/${channel.id}`]).toContain('"picks":[[],[],[]]');

  const [sheep1, sheep2, sheep3] = names;
  const seed = /seed `(\w+)`/.exec(board.text)![1]!;
  const replay = await begin(player, channel, 'jeepsheep', { sheep1, sheep2, sheep3, seed });
  await player.press(replay, sheep1!);
  await playOut(60_000);
  expect(replay.text.match(/\d+ m\b/g)).toEqual(board.text.match(/\d+ m\b/g));

  await player.press(board, 'Play again');
  expect((await player.press(board, 'Race chart')).message!.text).toContain('replay');
});

test('a picker whose record is damaged is told so, and holds up nobody else', async () => {
  const { player, other, channel, discord, database, playOut } = await openArcade();
  const [damagedLater, last] = [discord.addPlayer(), discord.addPlayer()];
  const damage = ({ id }) =>
    runSql(database, "UPDATE jeepsheep_players SET value = 'damaged' WHERE key = $1", [id]);
  await begin(other, channel, 'guess');
  await damage(other);
  const board = await begin(player, channel, 'derby');
  const replies = await Promise.all(
    [player, other, damagedLater, last].map((each) => each.press(board, board.buttons[0]!)),
  );
  await damage(damagedLater);
  await playOut(60_000);

  expect(replies.map(({ message }) => message!.text.includes('backing'))).toEqual([
    true,
    false,
    true,
    true,
  ]);
  for (const each of [player, last]) expect((await statsOf(each, 'Derby')).played).toBe(1);
  expect(Object.values(await dump(database)).filter((value) => value === 'damaged')).toHaveLength(
    2,
  );
});

test('a channel has one at a time, and other channels have their own', async () => {
  const { player, other, channel, server } = await openArcade();
  const reactions = await Promise.all(
    [player, other].map((each) => each.command(channel, 'derby')),
  );
  expect(reactions.map(({ message }) => labels(message).length).sort((a, b) => a - b)).toEqual([
    0, 3,
  ]);
  expect(labels(await begin(other, server.addChannel(), 'derby'))).toHaveLength(3);
});

test('with no pickers it ends with the countdown, and frees its channel', async () => {
  const { player, channel, pass } = await openArcade();
  const board = await begin(player, channel, 'derby');
  await pass(20_000);
  expect(board.text).toContain('Nobody picked');
  expect(labels((await player.press(board, 'Play again')).message)).toHaveLength(3);
});

test('whose message is deleted frees its channel within a second, and still counts', async () => {
  const { player, channel, pass, expectRefusals } = await openArcade();
  expectRefusals(10_008);
  const board = await begin(player, channel, 'derby');
  await player.press(board, board.buttons[0]!);
  board.delete();
  await pass(1000);
  expect(labels(await begin(player, channel, 'derby'))).toHaveLength(3);
  expect((await statsOf(player, 'Derby')).played).toBe(1);
});

test('cut off for longer than its token lives, it is credited, and a late press shows the result', async () => {
  const { player, channel, clock, idle, stop, start, playOut } = await openArcade();
  const board = await begin(player, channel, 'derby');
  await player.press(board, board.buttons[0]!);
  await idle();
  await stop();
  clock.advance(20 * 60_000);
  await start();
  await playOut();
  expect((await statsOf(player, 'Derby')).played).toBe(1);

  await player.press(board, board.buttons[1]!);
  expect(board.text).toContain('called it');
  expect((await statsOf(player, 'Derby')).played).toBe(1);
});
