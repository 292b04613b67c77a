import { describe, expect, test } from 'vitest';
import { begin, enter, labels, shown, solve } from '../support/playing.ts';
import { leaderboardOf, pointsShown, statsOf } from '../support/scores.ts';
import { until } from '../support/world.ts';
import { openCluster } from './cluster.ts';
import { animations } from '../../src/records/animation.ts';
import { players } from '../../src/records/player.ts';

const isOver = (board) => labels(board).includes('Play again');

test("a bargain begun in a server on shard 1 is finished in the DM on shard 0, and is on that server's board", async () => {
  const { player, servers, bots, startShard } = await openCluster();
  const board = await begin(player, servers[1].channel, 'bargain');
  expect(board.channel).toBe(player.dm);

  await bots[1].kill();
  await solve(player, board);
  await startShard(1);

  expect(board.text).toContain("It's a deal!");
  expect(await leaderboardOf(player, servers[1].channel)).toEqual([
    [player.name, pointsShown(board)],
  ]);
  expect(await leaderboardOf(player, servers[0].channel)).toEqual([]);
});

test('1,000 concurrent updates to one player, half from each process, lose none', async () => {
  const { discord, player, servers, store, pass } = await openCluster();
  // A pick in each of 1,000 derbies: unlike moves in one game, every one of them has to count.
  const channels = servers.flatMap((server) =>
    Array.from({ length: 500 }, () => server.addChannel()),
  );
  const derbies = await Promise.all(
    channels.map((channel) => begin(discord.addPlayer(), channel, 'derby', { mode: 'classic' })),
  );

  const answers = await Promise.all(derbies.map((derby) => player.press(derby, derby.buttons[0]!)));

  expect(answers.filter(({ kind }) => kind === 'failed')).toEqual([]);
  expect((await store.get(players, player.id))?.joined).toHaveLength(1000);

  await pass(20_000);
  await until(() => derbies.every(({ text }) => !text.includes('Pick a sheep')), 60_000);
  await pass(60_000);
  await until(() => derbies.every(isOver), 120_000);
  const wins = derbies.filter(({ text }) => text.includes('1 of 1 called it')).length;
  expect(await statsOf(player, 'Derby')).toEqual({ played: 1000, wins });
});

test('the races of a process that is gone are finished by another', async () => {
  const { player, other, servers, bots, passUntil } = await openCluster();
  const races = await Promise.all(
    [player, other].map(async (racer, shard) => {
      const board = await begin(racer, servers[shard]!.channel, 'jeepsheep');
      await racer.press(board, board.buttons[0]!);
      return board;
    }),
  );
  await bots[1].kill();
  await passUntil(() => races.every(isOver));
  for (const racer of [player, other]) expect((await statsOf(racer, 'jeepsheep')).played).toBe(1);
});

test('a duel that two processes both hear has one acceptance, one winner and one announcement', async () => {
  const { discord, player, other, channel, startShard, expectRefusals } = await openCluster();
  expectRefusals(40060);
  await startShard(0);
  const card = await begin(player, channel, 'duel', { game: 'bargain' });
  const rivals = [other, discord.addPlayer()];
  const [accept] = card.buttons;
  await Promise.all(rivals.map((each) => each.press(card, accept!)));
  await until(() => card.text.includes('lock horns'));
  const duellists = [player, ...rivals.filter(({ name }) => card.text.includes(name))];
  expect(duellists).toHaveLength(2);

  const views = await Promise.all(
    duellists.map(async (each) => (await each.press(card, 'Play')).message),
  );
  await Promise.all(duellists.map((each, n) => enter(each, views[n], 'Offer', 50 + n)));
  const results = () => player.sees(channel).filter((each) => labels(each).includes('Rematch'));
  await until(() => results().length > 0);
  for (const [n, each] of duellists.entries())
    expect(await statsOf(each, 'Duel')).toEqual({ played: 1, wins: 1 - n });
  expect(results()).toHaveLength(1);
});

test('two processes on one shard, as in an overlapping deploy, count each move once', async () => {
  const { discord, player, channel, startShard, store, passUntil, expectRefusals } =
    await openCluster();
  expectRefusals(40060);
  await startShard(0);
  const bothHaveAnswered = () => {
    const callbacks = discord.requests.filter(({ path }) => path.endsWith('/callback'));
    return callbacks.length === 2 * new Set(callbacks.map(({ path }) => path)).size;
  };

  const practice = await begin(player, channel, 'guess', { seed: 'cat' });
  for (const guess of [50, 25, 37, 31]) await enter(player, practice, 'Guess', guess);
  expect(shown(practice)).toContain('It took you 4 guesses.');

  const ranked = await begin(player, channel, 'guess');
  const guesses = await solve(player, ranked);
  const race = await begin(player, channel, 'jeepsheep');
  await player.press(race, race.buttons[0]!);
  await until(bothHaveAnswered);
  await passUntil(async () => (await store.keys(animations)).length === 0);

  expect(shown(ranked)).toContain(`It took you ${guesses} guess`);
  expect(await statsOf(player, 'Guess')).toEqual({ played: 1, wins: 1 });
  expect((await statsOf(player, 'jeepsheep')).played).toBe(1);
  expect(await leaderboardOf(player, channel)).toEqual([
    [player.name, pointsShown(ranked) + pointsShown(race)],
  ]);
});

describe.each([
  { userInstallShard: 'guild', hearer: 1 },
  { userInstallShard: 'zero', hearer: 0 },
] as const)(
  'a user install, in a server that lacks the bot, with the routing $userInstallShard',
  ({ userInstallShard, hearer }) => {
    test('plays a bargain and a race, which its host resumes, and scores them there', async () => {
      const { discord, player, bots, startShard, passUntil } = await openCluster({
        userInstallShard,
      });
      const { channel } = discord.addServer({ shard: 1, hasBot: false });
      const bargain = await begin(player, channel, 'bargain');
      await solve(player, bargain);
      const race = await begin(player, channel, 'jeepsheep');
      await player.press(race, race.buttons[0]!);

      await Promise.all(bots.map((bot) => bot.kill()));
      await startShard(hearer);
      await passUntil(() => isOver(race));

      expect(await leaderboardOf(player, channel)).toEqual([
        [player.name, pointsShown(bargain) + pointsShown(race)],
      ]);
    });
  },
);
