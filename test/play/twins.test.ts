import { expect, onTestFinished, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { startBot } from '../../src/bot.ts';
import { makeLog } from '../../src/log.ts';
import { Store } from '../../src/store/store.ts';
import { migrations } from '../../src/upgrades/index.ts';
import { openArcade } from '../support/arcade.ts';
import { connect } from '../support/databases.ts';
import { begin, enter, labels, solve } from '../support/playing.ts';
import { statsOf } from '../support/scores.ts';
import { until } from '../support/world.ts';

/** Two bots on one shard and one database, as in a deploy. The first to commit is slow to hear of it. */
async function openTwins() {
  const wrap = (database) => ({
    ...database,
    async commit(writes) {
      const hasStood = await database.commit(writes);
      if (hasStood) await new Promise((resolve) => setTimeout(resolve, 30));
      return hasStood;
    },
  });
  const arcade = await openArcade({ wrap });
  const { discord, databaseUrl, clock, expectRefusals } = arcade;
  expectRefusals(40_060);
  const twin = await startBot({
    settings: { token: discord.token, apiUrl: discord.apiUrl, databaseUrl },
    commands,
    store: new Store(wrap(await connect(databaseUrl)), migrations),
    clock,
    log: makeLog({ write() {} }),
  });
  onTestFinished(() => twin.stop());
  const idle = () => until(() => twin.load().interactions === 0).then(arcade.idle);
  return { ...arcade, idle };
}

test('with two processes, a duel’s result is posted once, and the first Rematch challenges', async () => {
  const { player, other, channel, discord, idle } = await openTwins();
  const card = await begin(player, channel, 'duel', { opponent: other, game: 'bargain' });
  await other.press(card, 'Accept');
  await until(() => other.sees(channel).length === 2);
  const theirs = other.sees(channel).at(-1)!;
  const mine = (await player.press(card, 'Play')).message!;
  await enter(player, mine, 'Offer', 50);
  await enter(other, theirs, 'Offer', 60);
  await idle();

  const results = discord
    .addPlayer()
    .sees(channel)
    .filter((each) => labels(each).includes('Rematch'));
  expect(results).toHaveLength(1);
  expect((await other.press(results[0], 'Rematch')).message!.pinged).toEqual([player.id]);
  expect(await statsOf(player, 'Duel')).toEqual({ played: 1, wins: 1 });
});

test('with two processes, the first Share is posted', async () => {
  const { player, other, channel, idle } = await openTwins();
  const board = await begin(player, channel, 'daily');
  await solve(player, board);
  await player.press(board, 'Share');
  await idle();
  expect(other.sees(channel).map(({ text }) => text)).toEqual([
    expect.stringContaining(player.name),
  ]);
});
