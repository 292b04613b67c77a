import { expect, test } from 'vitest';
import { begin, labels } from '../support/playing.ts';
import { newProcessWorld } from '../support/program.ts';
import { statsOf } from '../support/scores.ts';
import { openCluster } from './cluster.ts';

const IDLE_MS = 10 * 60_000;

/** How long it takes for the race to end, which the hourly look must not be needed for. */
async function msToFinish({ clock, passUntil }, race) {
  const killedAt = clock.now();
  await passUntil(() => labels(race).includes('Play again'));
  return clock.now() - killedAt;
}

test('a process whose own shard has long been idle takes over the races of another', async () => {
  const cluster = await openCluster();
  const { player, servers, bots, pass } = cluster;
  await pass(IDLE_MS);
  const race = await begin(player, servers[1].channel, 'jeepsheep');
  await player.press(race, race.buttons[0]!);
  await bots[1].kill();
  expect(await msToFinish(cluster, race)).toBeLessThan(IDLE_MS);
  expect((await statsOf(player, 'Jeep')).played).toBe(1);
});

test('a resting process takes over the races of one that was started beside it', async () => {
  const world = await newProcessWorld();
  const { player, channel, startBot, pass, expectRefusals } = world;
  expectRefusals(40060);
  const resting = await startBot();
  await pass(IDLE_MS);
  const newer = await startBot();

  // Held still, the resting one hears the player only after the other has started the race.
  resting.child.kill('SIGSTOP');
  const race = await begin(player, channel, 'jeepsheep');
  await player.press(race, race.buttons[0]!);
  await newer.kill();
  resting.child.kill('SIGCONT');
  expect(await msToFinish(world, race)).toBeLessThan(IDLE_MS);
  expect((await statsOf(player, 'Jeep')).played).toBe(1);
});
