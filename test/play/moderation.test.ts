import { describe, expect, test } from 'vitest';
import { addScore } from '../../src/boards/index.ts';
import type { Message } from '../../src/sandbox/stand-in/index.ts';
import { openArcade } from '../support/arcade.ts';
import { dump } from '../support/databases.ts';
import { moderatorOf } from '../support/moderating.ts';
import { begin, enter, labels, shown, solve } from '../support/playing.ts';
import { leaderboardOf, statsOf } from '../support/scores.ts';

async function openModerated(options?: Parameters<typeof openArcade>[0]) {
  const arcade = await openArcade(options);
  return { ...arcade, ...moderatorOf(arcade.server, arcade.discord.addPlayer()) };
}

const isEnabled = (message: Message, label: string) =>
  message.buttons.find((button) => button.label === label)?.disabled === false;

describe('permission', () => {
  test('is needed even where the server offers the commands to everybody', async () => {
    const { server, channel, player, other } = await openModerated();
    await expect(player.command(channel, 'manage')).rejects.toThrow('not offered');
    server.openCommands = ['manage', 'Moderate player'];
    for (const { message } of [
      await player.command(channel, 'manage'),
      await player.userCommand(channel, 'Moderate player', other),
    ]) {
      expect(message!.text).toContain('Manage Server');
      expect(message!.buttons).toEqual([]);
    }
  });

  test('is checked again by every control of a panel that is still open', async () => {
    const { server, channel, player, moderator, panel, panelOf, database } = await openModerated();
    await begin(player, channel, 'derby');
    const panels = [await panel(), await panel(), await panelOf(player)];
    await moderator.press(panels[1], 'Reset boards');
    server.setModerator(moderator, false);
    const before = await dump(database);

    const answers = panels.flatMap((each) => [
      ...each.buttons.filter(({ disabled }) => !disabled).map((one) => moderator.press(each, one)),
      ...each.menus.map((menu) => moderator.choose(each, menu, menu.options[0]?.value ?? channel)),
    ]);
    expect(answers.length).toBeGreaterThan(11);
    for (const { message } of await Promise.all(answers))
      expect(message!.text).toContain('Manage Server');
    expect(await dump(database)).toEqual(before);
  });

  test("in one server does nothing with another server's panel", async () => {
    const { discord, player, moderator, panelOf, database } = await openModerated();
    const bar = (await panelOf(player)).buttons.find(({ label }) => label === 'Bar')!;
    const elsewhere = await moderatorOf(discord.addServer(), moderator).panel();
    const before = await dump(database);
    expect((await moderator.press(elsewhere, bar)).message!.text).toContain('another server');
    expect(await dump(database)).toEqual(before);
  });

  test('does not come with a user install, in a server that lacks the bot', async () => {
    const { discord, player, moderator, panel, database } = await openModerated();
    const reset = (await panel()).buttons.find(({ label }) => label === 'Reset boards')!;
    const stranger = discord.addServer({ hasBot: false });
    stranger.setModerator(moderator, true);
    await expect(moderator.command(stranger.channel, 'manage')).rejects.toThrow('not offered');

    const game = await begin(player, stranger.channel, 'guess');
    const before = await dump(database);
    const forged = { ...reset, customId: reset.customId!.replace(/\d{17,}/, stranger.id) };
    expect((await moderator.press(game, forged)).message!.text).toContain('Manage Server');
    expect(await dump(database)).toEqual(before);
  });

  test('is not registered at all if the application cannot be added to servers', async () => {
    const { discord, player } = await openArcade({ installTypes: [1] });
    const stranger = discord.addServer({ hasBot: false });
    stranger.setModerator(player, true);
    const offered = player.commandsIn(stranger.channel).map(({ name }) => name);
    expect(offered).toContain('guess');
    expect(offered).not.toContain('manage');
  });
});

test('the panel shows what was chosen, and the players and games of two weeks', async () => {
  const { server, channel, player, other, set, panel, pass } = await openModerated();
  for (const each of [player, player, other])
    await solve(each, await begin(each, channel, 'guess'));
  await pass(7 * 24 * 3600_000);
  await solve(player, await begin(player, channel, 'guess'));
  const barn = server.addChannel();
  await set('channels', [barn]);
  await set('games', ['guess', 'waves']);
  await set('text', 'hidden');
  await set('language', 'en');

  const { text, menus, privateTo } = await panel();
  expect(privateTo).toBeDefined();
  expect(text).toContain('This week: 1 player · 1 game\n-# Last week: 2 players · 3 games');
  expect(text).toContain('Off: /jeepsheep /derby /cup /daily /duel /password /bargain /letter');
  expect(menus.map(({ chosen }) => chosen)).toEqual([
    [barn.id],
    ['guess', 'waves'],
    ['hidden'],
    ['en'],
    [],
  ]);
});

test('a thread follows its channel, and a refusal says where to play', async () => {
  const { server, channel, player, set } = await openModerated();
  const barn = server.addChannel();
  await set('channels', [barn]);
  for (const closed of [channel, server.addThread(channel)])
    expect((await begin(player, closed, 'guess')).text).toContain(`Play in <#${barn.id}>`);
  for (const open of [barn, server.addThread(barn), player.dm])
    expect(labels(await begin(player, open, 'guess'))).toContain('Guess');

  await set('channels', []);
  expect(labels(await begin(player, channel, 'guess'))).toContain('Guess');
});

describe('a bar', () => {
  test("outlasts the deletion of the player's data, names nobody, and can be lifted", async () => {
    const { channel, player, doTo, database } = await openModerated();
    await solve(player, await begin(player, channel, 'guess'));
    await doTo(player, 'Bar');
    const privacy = await begin(player, channel, 'privacy');
    await player.press(privacy, 'Delete my data');
    await player.press(privacy, 'Yes, delete');
    expect(JSON.stringify(await dump(database))).not.toContain(player.id);
    expect((await begin(player, channel, 'guess')).text).toContain('barred');

    await doTo(player, 'Unbar');
    expect(labels(await begin(player, channel, 'guess'))).toContain('Guess');
  });

  test('leaves a game that goes on in a DM with nothing to earn in that server', async () => {
    const { channel, player, other, doTo } = await openModerated();
    const game = await begin(player, channel, 'password');
    await doTo(player, 'Bar');
    await solve(player, game);
    expect(game.text).toContain('No points: you are barred');
    expect(await leaderboardOf(other, channel)).toEqual([]);
  });

  test('cannot be undone by a double click', async () => {
    const { player, moderator, panelOf } = await openModerated();
    const panel = await panelOf(player);
    const before = labels(panel);
    await moderator.press(panel, 'Bar');
    expect(labels(panel)).toEqual(before);
    expect([isEnabled(panel, 'Bar'), isEnabled(panel, 'Unbar')]).toEqual([false, true]);
  });
});

test('nothing that a moderator does reaches another server', async () => {
  const { discord, player, set, doTo, reset } = await openModerated();
  const { channel } = discord.addServer();
  await solve(player, await begin(player, channel, 'guess'));
  const board = await leaderboardOf(player, channel);
  await set('games', []);
  await set('text', 'hidden');
  for (const label of ['Clear names', 'Bar', 'Remove from boards']) await doTo(player, label);
  await reset();

  expect(board).toHaveLength(1);
  expect(await leaderboardOf(player, channel)).toEqual(board);
  expect((await begin(player, channel, 'jeepsheep', { sheep1: 'Dolly' })).text).toContain('Dolly');
});

describe.each(['text is off', 'names are cleared'])('when %s', (how) => {
  async function openHidden() {
    const arcade = await openModerated();
    const hide = () =>
      how === 'text is off'
        ? arcade.set('text', 'hidden')
        : arcade.doTo(arcade.player, 'Clear names');
    return { ...arcade, hide };
  }

  test('no name or seed reaches the server by any path, and none is lost', async () => {
    const { discord, channel, player, other, hide, playOut } = await openHidden();
    const names = { sheep1: 'Rudeone', sheep2: 'Rudetwo', sheep3: 'Rudethree' };
    await begin(player, player.dm, 'jeepsheep', names);
    await hide();
    const from = discord.requests.length;

    const charts: Buffer[] = [];
    for (const options of [{}, { seed: 'rudeseed' }]) {
      const race = await begin(player, channel, 'jeepsheep', options);
      expect(race.text).toContain('not shown in this server');
      await enter(player, race, 'Rename', '', '', '');
      await player.press(race, race.buttons[0]!);
      await playOut(5000);
      for (const each of [player, other])
        charts.push((await each.press(race, 'Race chart')).message!.files[0]!.data);
      await player.press(race, 'Play again');
    }
    const guess = await begin(player, channel, 'guess', { seed: 'rudeseed' });
    await solve(player, guess);
    await player.press(guess, 'Play again');
    expect(JSON.stringify(discord.requests.slice(from).map(({ body }) => body))).not.toMatch(
      /rude/i,
    );

    // The picture cannot be searched, so it is compared with that of a player whose sheep are numbered.
    const numbers = { sheep1: 'Sheep 1', sheep2: 'Sheep 2', sheep3: 'Sheep 3' };
    const unnamed = await begin(other, other.dm, 'jeepsheep', { ...numbers, seed: 'rudeseed' });
    await other.press(unnamed, unnamed.buttons[0]!);
    await playOut(5000);
    const stock = (await other.press(unnamed, 'Race chart')).message!.files[0]!.data;
    expect(charts.slice(2).map((chart) => chart.equals(stock))).toEqual([true, true]);
    expect((await begin(player, player.dm, 'jeepsheep')).text).toContain('Rudetwo');
  });

  test('a race that is running loses its names at the next frame', async () => {
    const { channel, player, hide, pass } = await openHidden();
    const race = await begin(player, channel, 'jeepsheep', { sheep1: 'Rudeone' });
    await player.press(race, race.buttons[0]!);
    await pass(1000);
    expect(race.text).toContain('Rudeone');
    await hide();
    await pass(1000);
    expect(race.text).not.toContain('Rudeone');
  });
});

test("clearing one player's names leaves everybody else's", async () => {
  const { channel, player, other, doTo } = await openModerated();
  await doTo(player, 'Clear names');
  const { text } = await begin(other, channel, 'jeepsheep', { sheep1: 'Dolly' });
  expect(text).toContain('Dolly');
  expect(text).not.toContain('not shown');
});

describe('"Stop"', () => {
  test.each([
    ['derby', 'its countdown', 1000],
    ['derby', 'its race', 22_000],
    ['cup', 'its first race', 62_000],
  ])('ends a %s in %s, for nobody, and frees the channel', async (game, _when, ms) => {
    const { channel, player, moderator, panel, pass, playOut } = await openModerated();
    const message = await begin(player, channel, game);
    await player.press(message, message.buttons[0]!);
    await pass(ms);
    await moderator.press(await panel(), 'Stop');
    await playOut();

    expect(message.text).toContain('A moderator stopped');
    expect(message.buttons).toEqual([]);
    expect((await statsOf(player, game)).played).toBe(0);
    expect(isEnabled(await panel(), 'Stop')).toBe(false);
    expect((await begin(player, channel, game)).buttons).not.toEqual([]);
  });

  test('on an old panel neither undoes a result nor stops the next derby', async () => {
    const { channel, player, moderator, panel, playOut } = await openModerated();
    const first = await begin(player, channel, 'derby');
    await player.press(first, first.buttons[0]!);
    const old = await panel();
    await playOut(5000);
    const second = await begin(player, channel, 'derby');
    await player.press(second, second.buttons[0]!);
    await moderator.press(old, 'Stop');
    await playOut(5000);

    expect(old.text).toContain('had already ended');
    expect((await statsOf(player, 'Derby')).played).toBe(2);
  });
});

test('"Remove from boards" moves the others up, and old points stay away', async () => {
  const { channel, player, other, doTo } = await openModerated();
  for (const game of ['guess', 'password']) await solve(player, await begin(player, channel, game));
  await solve(other, await begin(other, channel, 'guess'));
  const [, second] = await leaderboardOf(other, channel);
  await doTo(player, 'Remove from boards');
  expect(await leaderboardOf(other, channel, { period: 'all' })).toEqual([second]);

  await solve(player, await begin(player, channel, 'bargain'));
  const bargain = await leaderboardOf(other, channel, { game: 'bargain' });
  expect(bargain).toHaveLength(1);
  expect(await leaderboardOf(other, channel, { period: 'all' })).toContainEqual(bargain[0]);
});

test('"Remove from boards" says what it will take, of somebody chosen from the top of the board', async () => {
  const { store, server, channel, clock, moderator, panel } = await openModerated();
  const score = (player: string, points: number, now: number) =>
    store.transact((transaction) =>
      addScore(transaction, {
        server: server.id,
        game: 'cup',
        name: `N${player}`,
        player,
        points,
        now,
      }),
    );
  const lastWeek = clock.now() - 7 * 24 * 3_600_000;
  await Promise.all(Array.from({ length: 30 }, (_, n) => score(`${n + 1}`, 100 - n, lastWeek)));
  await score('99', 2, clock.now());

  const message = await panel();
  const leaders = message.menus.at(-1)!;
  expect(leaders.options).toHaveLength(25);
  expect(leaders.options[0]!.label).toBe('N99 · 2 points · this week');
  await moderator.choose(message, leaders, 'N1 · 100 points · all time');
  await moderator.press(message, 'Remove from boards');
  expect(shown(message)).toContain('N1\nTake away their 100 points and 1 crown');
  await moderator.press(message, 'Cancel');
  const first = async () => (await leaderboardOf(moderator, channel, { period: 'all' }))[0];
  expect(await first()).toEqual(['N1', 100]);

  for (const label of ['Remove from boards', 'Yes, remove', 'Back'])
    await moderator.press(message, label);
  expect(await first()).toEqual(['N2', 99]);
  expect(message.menus.at(-1)!.options.map(({ value }) => value)).not.toContain('1');
});

test('"Clear names" hides a name on the boards and in /stats, with no mention in its place', async () => {
  const { channel, player, other, doTo } = await openModerated();
  await solve(player, await begin(player, channel, 'guess'));
  const cards = async () =>
    (await begin(other, channel, 'leaderboard')).text +
    (await begin(other, channel, 'stats', { player })).text;
  await doTo(player, 'Clear names');
  expect((await cards()).match(`${player.name}|${player.id}`)).toBeNull();
  expect((await cards()).match(/A shy sheep/g)).toHaveLength(2);
  await doTo(player, 'Allow names');
  expect(await cards()).toContain(player.name);
});

test('neither /help nor an empty board offers a game that is off', async () => {
  const { channel, player, set } = await openModerated();
  const offered = async () => [
    labels(await begin(player, channel, 'help')).slice(0, 4),
    /Try `(.*?)`/.exec((await begin(player, channel, 'leaderboard')).text)?.[1],
  ];
  expect(await offered()).toEqual([['/jeepsheep', '/derby', '/cup', '/daily'], '/daily']);
  await set('games', ['waves', 'guess', 'cup']);
  expect(await offered()).toEqual([['/cup', '/guess', '/waves'], '/cup']);
  await set('games', []);
  expect(await offered()).toEqual([[], undefined]);
});

test('"Reset boards" asks first, and one answer resets once', async () => {
  const { channel, player, moderator, panel } = await openModerated();
  await solve(player, await begin(player, channel, 'guess'));
  const message = await panel();
  await moderator.press(message, 'Reset boards');
  await moderator.press(message, 'Cancel');
  expect(await leaderboardOf(player, channel)).toHaveLength(1);

  await moderator.press(message, 'Reset boards');
  const yes = message.buttons.find(({ label }) => label === 'Yes, reset')!;
  await moderator.press(message, yes);
  expect(await leaderboardOf(player, channel, { period: 'all' })).toEqual([]);

  await solve(player, await begin(player, channel, 'password'));
  await moderator.press(message, yes);
  expect(await leaderboardOf(player, channel, { period: 'all' })).toEqual(
    await leaderboardOf(player, channel, { game: 'password' }),
  );
  expect(await leaderboardOf(player, channel)).toHaveLength(1);
});

describe('the limit on public messages', () => {
  const isPublic = ({ message }: { message?: Message }) => !!message && !message.privateTo;

  test('is ten a minute for each member in each server, and says when it ends', async () => {
    const { discord, channel, player, other, clock, pass } = await openArcade();
    const waves = (who = player, where = channel) => who.command(where, 'waves', { count: 3 });
    const answers = await Promise.all(Array.from({ length: 15 }, () => waves()));
    expect(answers.filter(isPublic)).toHaveLength(10);
    const refused = answers.find((each) => !isPublic(each))!;
    expect(refused.message!.text).toContain(`<t:${clock.now() / 1000 + 60}:T>`);
    expect(isPublic(await waves(other))).toBe(true);
    expect(isPublic(await waves(player, discord.addServer().channel))).toBe(true);
    expect(isPublic(await waves(player, player.dm))).toBe(true);
    expect(labels(await begin(player, channel, 'daily'))).toContain('Guess');

    await pass(59_000);
    expect(isPublic(await waves())).toBe(false);
    await pass(1000);
    expect(isPublic(await waves())).toBe(true);
  });

  test('holds back a share, which can then be made later', async () => {
    const { channel, player, pass } = await openModerated();
    const daily = await begin(player, channel, 'daily');
    await solve(player, daily);
    for (let posts = 0; posts < 10; posts++) await player.command(channel, 'waves', { count: 1 });
    expect((await player.press(daily, 'Share')).message!.text).toContain('Easy there');
    await pass(60_000);
    expect((await player.press(daily, 'Share')).message!.text).toContain('played the daily');
  });

  test('counts what a form posts, and not the form or a refusal', async () => {
    const { channel, player } = await openArcade();
    const submit = async (count: string) =>
      player.submit((await player.command(channel, 'waves')).form, [count]);
    const { form } = await player.command(channel, 'waves');
    for (let turn = 0; turn < 10; turn++) {
      await submit('many');
      expect(isPublic(await submit('3'))).toBe(true);
    }
    expect((await player.submit(form, ['3'])).message!.text).toContain('You can go on');
  });
});

test("a server's settings add no read to a move", async () => {
  const reads: string[] = [];
  const { channel, player, other, set, doTo } = await openModerated({
    wrap: (database) => ({
      ...database,
      read: (address) => (reads.push(address.table), database.read(address)),
    }),
  });
  await set('channels', [channel]);
  await doTo(other, 'Bar');
  const game = await begin(player, channel, 'guess', { seed: 'cat' });
  reads.length = 0;
  await enter(player, game, 'Guess', 1);
  expect(reads).toEqual(['players']);
});
