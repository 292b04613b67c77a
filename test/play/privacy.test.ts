import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sqlitePath } from '../../src/store/open.ts';
import { openArcade, type Arcade } from '../support/arcade.ts';
import { dump, newSqliteUrl, runSql } from '../support/databases.ts';
import { begin, deleteData, exportData, labels, solve } from '../support/playing.ts';
import { leaderboardOf, statsOf } from '../support/scores.ts';
import { animations } from '../../src/records/animation.ts';
import { players } from '../../src/records/player.ts';

/** Leaves a trace in every kind of record, with a race and a derby still running. */
async function playEverything({ player, other, channel, discord }: Arcade) {
  for (const where of [channel, discord.addServer().channel]) {
    for (const each of [player, other]) await solve(each, await begin(each, where, 'guess'));
  }
  await solve(player, await begin(player, channel, 'daily'));
  await begin(player, channel, 'password', { seed: 'my own seed' });
  await begin(player, channel, 'bargain');
  await begin(other, channel, 'duel', { opponent: player });
  const derby = await begin(other, channel, 'derby');
  for (const each of [player, other]) await each.press(derby, derby.buttons[0]!);
  const race = await begin(player, channel, 'jeepsheep', { sheep1: 'Typed Name' });
  await player.press(race, 'Typed Name');
  return { race, derby };
}

test('deletion leaves no trace, and a running race or derby writes none back', async () => {
  const arcade = await openArcade();
  const { player, other, channel, database, playOut } = arcade;
  const { race, derby } = await playEverything(arcade);
  const traces = async () =>
    Object.entries(await dump(database))
      .filter((entry) =>
        new RegExp(`${player.id}|${player.name}|Typed Name|my own seed`).test(entry.join()),
      )
      .map(([key]) => key.split('/')[0]);
  expect(new Set(await traces())).toEqual(
    new Set(['players', 'matches', 'members', 'ranks', 'animations']),
  );

  expect((await deleteData(arcade.player)).text).toContain('is deleted');
  expect(await traces()).toEqual([]);
  await playOut();
  await player.press(race, 'Race chart');
  expect(await traces()).toEqual([]);

  expect(derby.text).not.toContain(player.name);
  expect((await statsOf(other, 'Derby')).played).toBe(1);
  expect((await leaderboardOf(other, channel)).map(([name]) => name)).toEqual([other.name]);
});

test('deletion leaves nothing in the free space of a SQLite file', async () => {
  const arcade = await openArcade({ databaseUrl: newSqliteUrl() });
  const { player, databaseUrl, restart } = arcade;
  const isInFile = async () => (
    await restart(),
    readFileSync(sqlitePath(databaseUrl)!).includes(player.id)
  );
  await playEverything(arcade);
  expect(await isInFile()).toBe(true);
  await deleteData(player);
  expect(await isInFile()).toBe(false);
});

test('the export holds all that deletion would remove, but no open secret, token or other player', async () => {
  const arcade = await openArcade();
  const { player, other, server, store } = arcade;
  await playEverything(arcade);
  const text = await exportData(player);
  const { matches, joined: _, ...totals } = (await store.get(players, player.id))!;
  const { token, ...animation } = (await store.get(animations, `${player.id}:jeepsheep`))!;

  const data = JSON.parse(text);
  expect(data).toMatchObject({
    userId: player.id,
    ...totals,
    joined: [
      { game: 'duel', name: player.name, part: { role: 'opponent' } },
      { game: 'derby', name: player.name, part: { pick: 0 } },
    ],
    boards: { [server.id]: { name: player.name, totals: { all: { all: { points: 22 } } } } },
    animations: [animation],
  });
  expect(data.matches).toEqual(
    matches.map(({ seed, state, ...match }) => {
      if (match.ending) return { ...match, seed, state };
      const { secret: _secret, ...visible } = state as { secret: unknown };
      return { ...match, ...(match.isPractice && { seed }), state: visible };
    }),
  );
  for (const hidden of [token, other.id, other.name, matches.at(-1)!.seed])
    expect(text).not.toContain(hidden);
});

test('a second click on "Delete my data" deletes nothing, wherever the buttons have gone', async () => {
  const { player, channel } = await openArcade();
  await solve(player, await begin(player, channel, 'guess'));
  const page = await begin(player, channel, 'privacy');
  const button = page.buttons[1]!;
  await player.press(page, button);
  await player.press(page, button);
  await player.press(page, page.buttons[1]!);
  expect((await statsOf(player, 'Guess')).played).toBe(1);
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
  await runSql(arcade.database, 'UPDATE jeepsheep_members SET value = \'{"version":99}\'');
  const before = await dump(arcade.database);
  expect((await deleteData(arcade.player)).text).toContain('Something went wrong');
  expect(await dump(arcade.database)).toEqual(before);
});

test.each([
  ['players', `'{"cut off'`],
  ['players', `replace(value, '"played":1', '"played":12.5')`],
  ['members', `'damaged'`],
  ['matches', `'x' || value`],
  ['animations', `'{}'`],
])('deletion leaves no trace although records in %s are damaged: %s', async (table, damage) => {
  const arcade = await openArcade();
  const { player, other, database, idle } = arcade;
  await playEverything(arcade);
  await idle();
  const stored = async (id) =>
    Object.entries(await dump(database)).filter((entry) => entry.join().includes(id));
  const ranksOfOther = async () =>
    (await stored(other.id)).filter(([key]) => key.startsWith('ranks'));
  const before = await ranksOfOther();
  await runSql(database, `UPDATE jeepsheep_${table} SET value = ${damage}`);

  expect((await deleteData(player)).text).toContain('is deleted');
  expect(await stored(player.id)).toEqual([]);
  expect([before.length > 0, await ranksOfOther()]).toEqual([true, before]);
});
