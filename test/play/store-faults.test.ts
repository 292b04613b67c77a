import { describe, expect, test } from 'vitest';
import { startLetter } from '../../commands/letter/rules.ts';
import type { Database } from '../../src/store/database.ts';
import { openArcade } from '../support/arcade.ts';
import { dump, runSql } from '../support/databases.ts';
import { begin, enter, labels, solve } from '../support/playing.ts';
import { leaderboardOf, statsOf } from '../support/scores.ts';
import { SCORED_GAMES, isFinished, playThrough, prepareMove } from '../support/scripts.ts';
import { until } from '../support/world.ts';

/** An arcade whose writes can be held up or made to fail. */
async function openFaultyArcade() {
  const writes: { gate?: () => Promise<void> } = {};
  const wrap = (database: Database): Database => ({
    ...database,
    commit: async (statements) => (await writes.gate?.(), database.commit(statements)),
  });
  const arcade = await openArcade({ wrap });
  return {
    ...arcade,
    failWrites: () => (writes.gate = () => Promise.reject(new Error('database or disk is full'))),
    mendWrites: () => (writes.gate = undefined),
    /** Makes the store take five seconds over what `act` writes. */
    slowly: async (act) => {
      let release;
      await arcade.idle();
      writes.gate = () => new Promise((resolve) => (release = resolve));
      const pending = act();
      await until(() => release);
      writes.gate = undefined;
      arcade.clock.advance(1500);
      const reaction = await pending;
      const shownEarly = [arcade.channel, arcade.player.dm]
        .flatMap((where) => arcade.player.sees(where))
        .filter(({ loading }) => !loading)
        .map(({ text }) => text);
      arcade.clock.advance(3500);
      release();
      await arcade.idle();
      return { reaction, shownEarly };
    },
  };
}

const renameTable = (database, from, to) => runSql(database, `ALTER TABLE ${from} RENAME TO ${to}`);

describe.each(Object.entries(SCORED_GAMES))('a move in /%s', (game, title) => {
  test('is an error and overwrites nothing while reads or writes fail, and can be made later', async () => {
    const { player, channel, database, failWrites, mendWrites, idle, playOut } =
      await openFaultyArcade();
    const board = await begin(player, channel, game);
    await idle();
    const move = await prepareMove(player, board);
    const before = { stored: await dump(database), shown: board.text };

    await renameTable(database, 'jeepsheep_players', 'away');
    const duringOutage = [await move(), await player.command(channel, 'stats')];
    await renameTable(database, 'away', 'jeepsheep_players');
    failWrites();
    duringOutage.push(await move());
    mendWrites();

    for (const { message } of duringOutage) {
      expect(message).toMatchObject({
        privateTo: player,
        text: expect.stringContaining("can't reach my database"),
      });
    }
    expect({ stored: await dump(database), shown: board.text }).toEqual(before);
    await move();
    await playOut(60_000);
    await solve(player, board);
    expect((await statsOf(player, title)).played).toBe(1);
  });

  test('is deferred while the store is slow, and shown only once it is saved', async () => {
    const { player, other, channel, slowly, playOut } = await openFaultyArcade();
    if (game === 'daily') await begin(other, channel, game);
    const opening = await slowly(() => player.command(channel, game));
    expect(opening).toMatchObject({ reaction: { kind: 'deferred' }, shownEarly: [] });
    const board = player.sees(player.dm)[0] ?? opening.reaction.message;
    expect(other.canSee(board)).toBe(['jeepsheep', 'derby', 'guess', 'letter'].includes(game));

    const seen = () => [channel, player.dm].flatMap((where) => player.sees(where));
    const before = seen().map(({ text }) => text);
    const { reaction, shownEarly } = await slowly(await prepareMove(player, board));
    expect(reaction.kind).toBe('deferred');
    // A derby's countdown goes on meanwhile.
    const timeless = (text) => text.replace(/in \d+ s/, '');
    expect(shownEarly.map(timeless)).toEqual(before.map(timeless));
    await playOut(60_000);
    await solve(player, board);
    expect((await statsOf(player, title)).played).toBe(1);
  });
});

test('a late error after a public deferral is still private', async () => {
  const { player, other, channel, clock, idle, discord } = await openArcade({
    wrap: (database) => ({
      ...database,
      commit: () =>
        new Promise((_, reject) => clock.after(5000, () => reject(new Error('locked')))),
    }),
  });
  const pending = player.command(channel, 'guess');
  await until(
    () => (clock.advance(100), discord.requests.some(({ path }) => path.endsWith('/callback'))),
  );
  await pending;
  clock.advance(5000);
  await idle();
  expect(other.sees(channel)).toEqual([]);
  expect(player.sees(channel).map(({ text }) => text)).toEqual([
    expect.stringContaining('Something went wrong'),
  ]);
});

test('a frame that is drawn late stops short of a result that is not saved yet', async () => {
  const { player, channel, slowly } = await openFaultyArcade();
  const [letter] = startLetter('abc').secret;
  const { reaction } = await slowly(() =>
    player.command(channel, 'letter', { seed: 'abc', letter }),
  );
  expect(reaction.message.revisions[0].text).toContain('is thinking');
});

test('a race that cannot be saved at the finish shows no result until it is', async () => {
  const { player, channel, failWrites, mendWrites, pass, playOut } = await openFaultyArcade();
  const board = await begin(player, channel, 'jeepsheep');
  await player.press(board, board.buttons[0]!);
  failWrites();
  for (let minute = 0; minute < 3; minute++) await pass(60_000);
  expect(board.text).toContain('as soon as I can save it');
  mendWrites();
  await playOut();
  expect(isFinished(board)).toBe(true);
  expect((await statsOf(player, 'Jeep')).played).toBe(1);
});

describe('a record that cannot be read', () => {
  test.each([
    ['is not JSON', () => '{"secret":"cut off'],
    ['is not JSON', () => ''],
    ['newer Jeep Sheep', (text) => text.replace(/"version":\d+/, '"version":99')],
    ['no known format', () => 'null'],
    ['is damaged', (text) => text.replace('"turn":1', '"turn":"zero"')],
    ['is damaged', (text) => text.replace('"count":0', '"count":null')],
  ])('because it %s is reported, left as it is, and harms nobody else', async (reason, damage) => {
    const { player, other, channel, database, logs, playOut } = await openArcade();
    const board = await begin(player, channel, 'guess');
    const damaged = damage((await dump(database))[`players/${player.id}`]);
    await runSql(database, 'UPDATE jeepsheep_players SET value = $1', [damaged]);

    const reactions = [
      await enter(player, board, 'Guess', 50),
      await player.command(channel, 'guess'),
    ];
    expect(reactions.map(({ message }) => message!.text)).toEqual(
      Array(2).fill(expect.stringContaining('left it untouched')),
    );
    expect(logs.join()).toContain(reason);
    expect(logs.join()).not.toContain('secret');
    expect((await dump(database))[`players/${player.id}`]).toBe(damaged);
    expect(labels(await playThrough(other, channel, 'guess', playOut))).toContain('Play again');
  });

  test('stops no game if it is a place on a board, and the card says why there are no points', async () => {
    const { player, other, channel, database, pass, playOut } = await openArcade();
    await playThrough(player, channel, 'guess', playOut);
    await runSql(database, "UPDATE jeepsheep_members SET value = 'damaged'");
    await pass(24 * 3_600_000);
    expect((await playThrough(player, channel, 'guess', playOut)).text).toContain("can't read");
    expect((await statsOf(player, 'Guess')).played).toBe(2);

    await playThrough(other, channel, 'guess', playOut);
    expect(await leaderboardOf(other, channel, { period: 'today' })).toEqual([[other.name, 2]]);
  });
});
