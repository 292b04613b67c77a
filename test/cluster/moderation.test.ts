import { expect, test } from 'vitest';
import { moderatorOf } from '../support/moderating.ts';
import { begin, enter, solve } from '../support/playing.ts';
import { leaderboardOf, statsOf } from '../support/scores.ts';
import { openCluster } from './cluster.ts';

const CROWD = 20;

// The second server's interactions reach one process, and its players' DMs reach the other.
async function openModerated() {
  const cluster = await openCluster({ rateLimits: false });
  const { discord, servers, bots, startShard } = cluster;
  const [, server] = servers;
  return {
    ...cluster,
    ...moderatorOf(server, discord.addPlayer()),
    channel: server.channel,
    crowd: Array.from({ length: CROWD }, () => discord.addPlayer()),
    kill: async () => {
      await bots[1].kill();
      bots[1] = await startShard(1);
    },
  };
}

test('a bar reaches a game that ends in another process, whose cache has not heard of it', async () => {
  const { channel, player, other, doTo } = await openModerated();
  await solve(other, await begin(other, channel, 'password'));
  const game = await begin(player, channel, 'password');
  await doTo(player, 'Bar');
  await solve(player, game);
  expect(game.text).toContain('barred');
  expect((await leaderboardOf(other, channel)).map(([name]) => name)).toEqual([other.name]);
});

test.each(['Reset boards', 'Remove from boards'])(
  '"%s" takes away all old points while games end in another process, and through a kill',
  async (action) => {
    const { channel, crowd, moderator, panel, panelOf, kill } = await openModerated();
    const endings = [];
    const removals = [];
    for (const player of crowd) {
      await solve(player, await begin(player, channel, 'guess'));
      const bargain = await begin(player, channel, 'bargain');
      endings.push(() => enter(player, bargain, 'Offer', 25));
      const own = await panelOf(player);
      await moderator.press(own, 'Remove from boards');
      removals.push(() => moderator.press(own, 'Yes, remove'));
    }
    const question = await panel();
    await moderator.press(question, 'Reset boards');
    const moderating =
      action === 'Reset boards' ? [() => moderator.press(question, 'Yes, reset')] : removals;
    await Promise.all([...endings, ...moderating].map((act) => act()));
    await kill();

    const board = (game?: string) => leaderboardOf(moderator, channel, { period: 'all', game });
    expect(await board('guess')).toEqual([]);
    expect(await board()).toEqual(await board('bargain'));
    for (const player of crowd) expect((await statsOf(player, 'bargain')).played).toBe(1);
  },
);

test.each([
  ['well before the finish', 0],
  ['as the race finishes', 60_000],
])('"Stop" %s counts everybody or nobody, as it says, through a kill', async (_when, ms) => {
  const { channel, crowd, moderator, panel, pass, passUntil, kill, expectRefusals } =
    await openModerated();
  // The clock's jump can overtake the three seconds that "Stop" has for its answer.
  expectRefusals(10_062);
  const derby = await begin(crowd[0]!, channel, 'derby');
  await Promise.all(crowd.map((player) => player.press(derby, derby.buttons[0]!)));
  await passUntil(() => !derby.text.includes('Pick a sheep'));
  const open = await panel();
  await Promise.all([moderator.press(open, 'Stop'), pass(ms)]);
  await kill();
  await passUntil(() => /A moderator stopped|🥇/.test(derby.text));

  const wasStopped = derby.text.includes('A moderator stopped');
  expect(wasStopped || ms > 0).toBe(true);
  expect(open.text).not.toContain(wasStopped ? 'already ended' : 'Stopped');
  for (const player of crowd)
    expect((await statsOf(player, 'derby')).played).toBe(wasStopped ? 0 : 1);
});
