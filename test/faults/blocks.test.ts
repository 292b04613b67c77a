import { expect, test } from 'vitest';
import type { Fault } from '../../src/sandbox/stand-in/index.ts';
import { openArcade } from '../support/arcade.ts';
import { begin } from '../support/playing.ts';
import { launch, newProcessWorld, runToEnd } from '../support/program.ts';
import { statsOf } from '../support/scores.ts';
import { isFinished } from '../support/scripts.ts';

const HOUR_MS = 3_600_000;
const BAN = { status: 429, cloudflare: 'html', retryAfterMs: HOUR_MS } as const;
const levelsOf = (logs: string[]) => logs.map((line) => JSON.parse(line).level);

test.each<[Fault, string[]]>([
  [{ status: 403, cloudflare: 'html' }, Array(6).fill('warn')],
  [{ status: 429, cloudflare: 'json' }, ['error', 'info']],
])('a race and a derby play to their ends after three seconds of %j', async (fault, levels) => {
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
  expect(levelsOf(logs)).toEqual(levels);
});

test.each<[Fault, RegExp]>([
  [BAN, /blocking this host’s address for 3600 s.*HTTPS_PROXY/],
  [{ status: 429, retryAfterMs: HOUR_MS }, /PATCH \/webhooks met a rate limit.*3600 s/],
])(
  'after a frame meets %j, no more are sent, others play on, and the race counts on time',
  async (fault, line) => {
    const { discord, player, other, channel, logs, pass } = await openArcade();
    const race = await begin(player, channel, 'jeepsheep');
    await player.press(race, race.buttons[0]!);
    await pass(1000);
    logs.length = 0;
    discord.inject({ fault });
    await pass(1000);
    const sent = discord.requests.length;

    for (const ms of [1000, 1000, 60_000]) await pass(ms);
    expect(discord.requests).toHaveLength(sent);
    expect((await other.command(channel, 'guess')).kind).toBe('message');
    expect((await statsOf(player, 'Jeep')).played).toBe(1);
    expect(logs).toEqual([expect.stringMatching(line)]);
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
  discord.inject({ match: ({ path }) => path.endsWith('/callback'), fault: BAN });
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
