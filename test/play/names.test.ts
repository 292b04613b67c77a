import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { dump } from '../support/databases.ts';
import { moderatorOf } from '../support/moderating.ts';
import { begin, solve } from '../support/playing.ts';
import { leaderboardOf } from '../support/scores.ts';

async function openWithScore(options?: Parameters<typeof openArcade>[0]) {
  const arcade = await openArcade(options);
  const { player, other, channel, pass } = arcade;
  await solve(player, await begin(player, channel, 'guess'));
  async function nameOnBoard() {
    await pass(6000);
    return (await leaderboardOf(other, channel))[0]![0];
  }
  return { ...arcade, nameOnBoard };
}

test("a name follows its owner's latest command in that server, even a refused one", async () => {
  const { discord, server, channel, player, nameOnBoard } = await openWithScore();
  for (const command of ['help', 'privacy', 'leaderboard', 'guess']) {
    if (command === 'guess') await moderatorOf(server, discord.addPlayer()).doTo(player, 'Bar');
    server.setNickname(player, `Before ${command}`);
    await player.command(channel, command);
    expect(await nameOnBoard()).toBe(`Before ${command}`);
  }
  await player.command(discord.addServer().channel, 'help');
  expect(await nameOnBoard()).toBe('Before guess');
});

test('a pick brings a name up to date, and the end of its race does not bring the old one back', async () => {
  const { server, channel, player, other, playOut, nameOnBoard } = await openWithScore();
  const derby = await begin(other, channel, 'derby');
  server.setNickname(player, 'Rude');
  await player.press(derby, derby.buttons[0]!);
  expect(await nameOnBoard()).toBe('Rude');
  server.setNickname(player, 'Polite');
  await player.command(channel, 'help');
  await playOut(60_000);
  expect(await nameOnBoard()).toBe('Polite');
});

test('an unchanged name costs no write, and nothing is stored where somebody has not played', async () => {
  let commits = 0;
  const { discord, channel, player, other, database } = await openWithScore({
    wrap: (real) => ({ ...real, commit: (...all) => (commits++, real.commit(...all)) }),
  });
  const before = [commits, await dump(database)];
  await player.command(channel, 'help');
  await player.command(discord.addServer().channel, 'help');
  await other.command(channel, 'stats');
  expect([commits, await dump(database)]).toEqual(before);
});

test('a name that shows nothing falls back to the username', async () => {
  const { server, channel, player, nameOnBoard } = await openWithScore();
  const blanks = ['\u3164', '\uffa0\u115f', '\u2800 \u200b', '\u034f\u0301', '\u{e0041}\u{1d159}'];
  for (const name of ['\u3164🐑', ...blanks]) {
    server.setNickname(player, name);
    await player.command(channel, 'help');
    expect(await nameOnBoard()).toBe(blanks.includes(name) ? player.name : name);
  }
});
