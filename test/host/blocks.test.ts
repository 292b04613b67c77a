import { expect, test } from 'vitest';
import type { Fault } from '../../src/sandbox/stand-in/index.ts';
import { openArcade } from '../support/arcade.ts';
import { dump } from '../support/databases.ts';
import { begin } from '../support/playing.ts';
import { launch, newProcessWorld, runToEnd } from '../support/program.ts';
import { isFinished } from '../support/scripts.ts';
import { until } from '../support/world.ts';

const HOUR_MS = 3_600_000;
const BAN = { status: 429, cloudflare: 'html', retryAfterMs: HOUR_MS } as const;
const levelsOf = (logs: string[]) => logs.map((line) => JSON.parse(line).level);

test.each<Fault>([
  { status: 403, cloudflare: 'html' },
  { status: 429, cloudflare: 'json' },
])('a race and a derby play to their ends after three seconds of %j', async (fault) => {
  const { discord, player, other, channel, logs, pass, playOut } = await openArcade();
  const derby = await begin(other, channel, 'derby');
  await other.press(derby, derby.buttons[0]!);
  const race = await begin(player, channel, 'jeepsheep');
  await player.press(race, race.buttons[0]!);
  await pass(4000);
  logs.length = 0;

  const withdraw = discord.inject({ times: Infinity, fault });
  for (let second = 0; second < 3; second++) await pass(1000);
  withdraw();
  await playOut(5000);

  expect([race, derby].map(isFinished)).toEqual([true, true]);
  expect(levelsOf(logs)).toEqual(['error', 'info']);
});

test.each<Fault>([BAN, { status: 429, retryAfterMs: HOUR_MS }])(
  'during %j nothing is sent or kept waiting, and a race counts on time',
  async (fault) => {
    const { discord, player, other, channel, logs, bot, pass, database } = await openArcade();
    const race = await begin(player, channel, 'jeepsheep');
    await player.press(race, race.buttons[0]!);
    await pass(1000);
    logs.length = 0;
    discord.inject({ fault });
    await pass(1000);
    const sent = discord.requests.length;

    const stored = async () => Object.entries(await dump(database)).join();
    const unanswered = ['help', 'password'].map((name) => other.command(channel, name));
    await until(async () => (await stored()).includes(other.id));
    expect(await stored()).not.toContain('"played":1');
    await pass(60_000);
    await Promise.all(unanswered);

    expect(await stored()).toContain('"played":1');
    expect(await bot().isBlocked()).toBe(true);
    expect(discord.requests).toHaveLength(sent);
    expect(logs).toEqual([
      expect.stringMatching(/blocking this host’s address for 3600 s.*HTTPS_PROXY/),
    ]);
  },
);

test('/healthz shows a block, and its end even on a bot that nobody is using', async () => {
  const { discord, player, channel, startBot, pass } = await newProcessWorld();
  const bot = await startBot({ PORT: '0' });
  const [, port] = await bot.prints(/on port (\d+)/);
  async function health() {
    const response = await fetch(`http://127.0.0.1:${port}/healthz`);
    return [response.status, await response.json()];
  }
  discord.inject({ fault: BAN });
  void player.command(channel, 'help');
  await bot.prints(/is blocking/);
  expect(await health()).toEqual([503, { gateway: true, store: true, api: false }]);

  await pass(HOUR_MS);
  await expect.poll(health).toEqual([200, { gateway: true, store: true, api: true }]);
});

test('in a block, doctor fails at once, and a start says why it waits and can be stopped', async () => {
  const { discord, env } = await newProcessWorld();
  discord.inject({ times: Infinity, fault: BAN });
  const bot = launch(['run'], { env });
  expect(await runToEnd(['doctor'], { env })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL .*blocking this host’s address for 3600 s/),
  });
  await bot.prints(/is blocking.*resumes by itself/);
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(discord.requests).toHaveLength(2);
});
