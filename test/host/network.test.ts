import { expect, onTestFinished, test } from 'vitest';
import { startProxy, startTlsFront } from '../support/network.ts';
import { begin } from '../support/playing.ts';
import { launch, newProcessWorld } from '../support/program.ts';
import { until } from '../support/world.ts';

async function newTlsWorld() {
  const world = await newProcessWorld();
  const front = await startTlsFront(world.discord);
  const proxy = await startProxy(front.port);
  onTestFinished(() => [front, proxy].forEach(({ close }) => close()));
  const HTTPS_PROXY = `http://sheep:hush%21@127.0.0.1:${proxy.port}`;
  return { ...world, front, proxy, HTTPS_PROXY };
}

test('with HTTPS_PROXY, the gateway, answers and DMs all go through the proxy', async () => {
  const { player, channel, front, proxy, HTTPS_PROXY, startBot } = await newTlsWorld();
  const bot = await startBot({ ...front.env, HTTPS_PROXY });
  expect((await begin(player, channel, 'bargain')).channel).toBe(player.dm);

  const tunnel = { to: `127.0.0.1:${front.port}`, authorization: `Basic ${btoa('sheep:hush!')}` };
  expect(proxy.tunnels).toEqual(Array(front.handshakes).fill(tunnel));
  expect(bot.stdout + bot.stderr).not.toMatch(/hush|Warning/);
});

test('NO_PROXY exempts an address', async () => {
  const { player, channel, front, proxy, HTTPS_PROXY, startBot } = await newTlsWorld();
  await startBot({ ...front.env, HTTPS_PROXY, NO_PROXY: 'example.com, 127.0.0.1' });
  expect((await player.command(channel, 'guess')).kind).toBe('message');
  expect(proxy.tunnels).toEqual([]);
});

test('a start waits for the network and then for the gateway, and logs each outage once', async () => {
  const { env, front, player, channel } = await newTlsWorld();
  front.isApiUp = front.isGatewayUp = false;
  const bot = launch(['run'], { env: { ...env, ...front.env } });
  const twoRoundsOfTries = 6;
  await until(() => front.turnedAway >= twoRoundsOfTries);
  Object.assign(front, { isApiUp: true, turnedAway: 0 });
  await until(() => front.turnedAway >= 2);
  front.isGatewayUp = true;
  await bot.prints(/is ready/);

  expect(bot.stdout.match(/Could not reach|keeps trying|gateway is down|has resumed/g)).toEqual([
    'Could not reach',
    'keeps trying',
    'gateway is down',
    'has resumed',
  ]);
  expect((await player.command(channel, 'guess')).kind).toBe('message');
});
