import { expect, test } from 'vitest';
import { openArcade, type Arcade } from '../support/arcade.ts';
import { dump, runSql } from '../support/databases.ts';
import { begin, labels, solve } from '../support/playing.ts';
import { leaderboardOf, statsOf } from '../support/scores.ts';
import * as records from '../../src/play/records.ts';

/** Leaves a trace in every kind of record, with a race and a derby still running. */
async function playEverything({ player, other, channel, discord }: Arcade) {
  for (const where of [channel, discord.addServer().channel]) {
    for (const each of [player, other]) await solve(each, await begin(each, where, 'guess'));
  }
  await solve(player, await begin(player, channel, 'daily'));
  await begin(player, channel, 'password', { seed: 'my own seed' });
  await begin(player, channel, 'bargain');
  const derby = await begin(other, channel, 'derby');
  for (const each of [player, other]) await each.press(derby, derby.buttons[0]!);
  const race = await begin(player, channel, 'jeepsheep', { sheep1: 'Typed Name' });
  await player.press(race, 'Typed Name');
  return { race, derby };
}

async function deleteData({ player, channel }: Arcade) {
  const page = await begin(player, channel, 'privacy');
  await player.press(page, 'Delete my data');
  return (await player.press(page, 'Yes, delete')).message!;
}

test('deletion leaves no trace, and a running race or derby writes none back', async () => {
  const arcade = await openArcade();
  const { player, other, channel, database, playOut } = arcade;
  const { race, derby } = await playEverything(arcade);
  const traces = async () =>
    Object.entries(await dump(database))
      .filter((entry) => new RegExp(`${player.id}|Typed Name|my own seed`).test(entry.join()))
      .map(([key]) => key.split('/')[0]);
  expect(new Set(await traces())).toEqual(new Set(['players', 'derbies', 'boards', 'playbacks']));

  expect((await deleteData(arcade)).text).toContain('is deleted');
  expect(await traces()).toEqual([]);
  await playOut();
  await player.press(race, 'Race chart');
  expect(await traces()).toEqual([]);

  expect(derby.text).not.toContain(player.id);
  expect((await statsOf(other, 'Derby')).played).toBe(1);
  expect((await leaderboardOf(other, channel)).map(([id]) => id)).toEqual([other.id]);
  expect(labels(await begin(player, channel, 'daily'))).toContain('Guess');
});

test('the export holds all that deletion would remove, but no open secret, token or other player', async () => {
  const arcade = await openArcade();
  const { player, other, channel, database, store } = arcade;
  await playEverything(arcade);
  const { message } = await player.press(await begin(player, channel, 'privacy'), 'Export');
  const text = message!.files[0]!.data.toString();
  const { sessions, ...totals } = (await store.get(records.players, player.id))!;
  const boards = Object.entries(await dump(database)).filter(
    ([key, value]) => key.startsWith('boards') && value.includes(player.id),
  );
  const { token, ...playback } = (await store.get(records.playbacks, `${player.id}:jeepsheep`))!;

  expect(message!.privateTo).toBe(player);
  const expectedSessions = sessions.map(({ seed, state, ...session }) => {
    if (session.ending) return { ...session, seed, state };
    const { secret: _, ...visible } = state as { secret: unknown };
    return { ...session, ...(session.practice && { seed }), state: visible };
  });
  expect(JSON.parse(text)).toEqual({
    userId: player.id,
    ...totals,
    sessions: expectedSessions,
    derbyPicks: [{ channel: channel.id, derby: totals.tickets[0]!.derby, lane: 0 }],
    leaderboards: boards.map(([key]) => expect.objectContaining({ board: key.split('/')[1] })),
    playbacks: [playback],
  });
  for (const hidden of [token, other.id, sessions.at(-1)!.seed]) expect(text).not.toContain(hidden);
});

test('"Keep my data" keeps it', async () => {
  const { player, channel } = await openArcade();
  await solve(player, await begin(player, channel, 'guess'));
  const page = await begin(player, channel, 'privacy');
  await player.press(page, 'Delete my data');
  await player.press(page, 'Keep my data');
  expect(labels(page)).toEqual(['Export', 'Delete my data']);
  expect((await statsOf(player, 'Guess')).played).toBe(1);
});

test('a deletion that cannot finish says so, and removes nothing', async () => {
  const arcade = await openArcade();
  await solve(arcade.player, await begin(arcade.player, arcade.channel, 'guess'));
  await runSql(arcade.database, "UPDATE jeepsheep_boards SET value = 'damaged'");
  const before = await dump(arcade.database);
  expect((await deleteData(arcade)).text).toContain('Something went wrong');
  expect(await dump(arcade.database)).toEqual(before);
});
