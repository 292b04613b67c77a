import { expect, test } from 'vitest';
import { playCupThroughKills } from '../support/killed-cup.ts';
import { newProcessWorld } from '../support/program.ts';

test('with two processes on its shard, a cup survives kill -9 in every phase, and equals a recount', async () => {
  const world = await newProcessWorld();
  // Both hear every press, and Discord takes only the first answer.
  world.expectRefusals(40_060, 10_062);
  const bots = [await world.startBot(), await world.startBot()];
  const { told, recount } = await playCupThroughKills(world, async () => {
    await bots.shift()!.kill();
    bots.push(await world.startBot());
  });
  expect(told).toEqual(recount);
});
