import { expect, onTestFinished, test } from 'vitest';
import { startProxy, startTlsFront } from '../support/network.ts';
import { begin } from '../support/playing.ts';
import { launch, newProcessWorld, runToEnd } from '../support/program.ts';
import { until } from '../support/world.ts';

async function newTlsWorld(proxyScheme = 'http') {
  const world = await newProcessWorld();
  const front = await startTlsFront(world.discord);
  const proxy = await startProxy(front.port, proxyScheme);
  onTestFinished(() => [front, proxy].forEach(({ close }) => close()));
  const HTTPS_PROXY = `${proxyScheme}://sheep:hush%21@127.0.0.1:${proxy.port}`;
  return { ...world, front, proxy, HTTPS_PROXY };
}

test.each(['http', 'https'])(
  'the gateway, answers and DMs all go through an %s proxy',
  async (scheme) => {
    const { discord, player, channel, front, proxy, HTTPS_PROXY, startBot } =
      await newTlsWorld(scheme);
    const bot = await startBot({ ...front.env, HTTPS_PROXY });
    expect(bot.stdout).not.toMatch('gateway is down');
    discord.gateway.drop();
    await bot.prints(/has resumed/);
    expect((await begin(player, channel, 'bargain')).channel).toBe(player.dm);

    const tunnel = { to: `127.0.0.1:${front.port}`, authorization: `Basic ${btoa('sheep:hush!')}` };
    for (const asked of proxy.tunnels) expect(asked).toEqual(tunnel);
    expect(front.callers.filter((port) => !proxy.exits.includes(port))).toEqual([]);
    expect(bot.stdout + bot.stderr).not.toMatch(/hush|Warning/);
  },
);

test('doctor says so when the proxy lets only the API through', async () => {
  const { discord, env, front, proxy, HTTPS_PROXY } = await newTlsWorld();
  discord.gateway.url = `wss://127.0.0.1:${proxy.port}`;
  const { stdout } = await runToEnd(['doctor'], { env: { ...env, ...front.env, HTTPS_PROXY } });
  expect(stdout).toMatch(/^ok +Token[^]*FAIL Gateway: The proxy answered 403/);
});

test('doctor names a proxy that refuses the API, or is not there, and keeps its password', async () => {
  const { env, front, proxy, HTTPS_PROXY } = await newTlsWorld();
  const DISCORD_API_URL = `https://127.0.0.1:${proxy.port}/api`;
  const doctor = async () =>
    (await runToEnd(['doctor'], { env: { ...env, ...front.env, HTTPS_PROXY, DISCORD_API_URL } }))
      .stdout;
  const refused = await doctor();
  proxy.close();
  const absent = await doctor();
  expect(refused).toMatch(/^FAIL Token.*The proxy answered 403/);
  expect(absent).toMatch(/^FAIL Token.*ECONNREFUSED/);
  expect(refused + absent).not.toMatch('hush');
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
