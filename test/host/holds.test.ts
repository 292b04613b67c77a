import { expect, onTestFinished, test } from 'vitest';
import { makeClients } from '../../src/discord/clients.ts';
import type { Fault } from '../../src/sandbox/stand-in/index.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { newWorld } from '../support/world.ts';

const HELLO = { content: 'Hello' };
const id = (n) => `10000000000000000${n}`;

/** Each kind of call, for the interaction, channel or server of the given number. */
const CALLS = {
  callback: ({ api }, n) => api.call('POST', `/interactions/${id(n)}/t${n}/callback`, { type: 6 }),
  followUp: ({ api }, n) => api.call('POST', `/webhooks/${id(0)}/t${n}`, HELLO),
  frame: ({ api }, n) => api.call('PATCH', `/webhooks/${id(0)}/t${n}/messages/@original`, HELLO),
  post: ({ botApi }, n) => botApi.call('POST', `/channels/${id(n)}/messages`, HELLO),
  role: ({ botApi }, n) => botApi.call('PUT', `/guilds/${id(n)}/members/${id(0)}/roles/${id(0)}`),
};
const KINDS = Object.keys(CALLS);
const BOT_KINDS = ['post', 'role'];
const both = (kind) => [`${kind} 1`, `${kind} 2`];

/** Who is held up once the call numbered 1 has been refused. */
const HELD = {
  nobody: () => [],
  'its route': (kind) => [`${kind} 1`],
  'its kind of call': both,
  'all calls with the bot’s token, or else its kind': (kind) =>
    (BOT_KINDS.includes(kind) ? BOT_KINDS : [kind]).flatMap(both),
};
const GLOBAL = 'all calls with the bot’s token, or else its kind';
const limit = (scope, retryAfterMs, headers?) => ({ status: 429, scope, retryAfterMs, headers });
const page = (status, retryAfterMs?) => ({ status, retryAfterMs, cloudflare: 'html' as const });

async function newBench() {
  const { discord } = await newWorld();
  const { token, apiUrl } = discord;
  return {
    discord,
    connect: (fault: Fault, times = 1) => {
      const clock = new ManualClock();
      const clients = makeClients({ token, apiUrl, databaseUrl: '' }, clock);
      onTestFinished(() => clients.close());
      discord.inject({ fault, times });
      const withdraw = discord.inject({ fault: { status: 200 }, times: Infinity });

      /** Makes two calls of each kind, and gives those that fail, none of which may be sent. */
      async function whoIsHeld() {
        const before = discord.requests.length;
        const held: string[] = [];
        for (const kind of KINDS)
          for (const n of [1, 2])
            await CALLS[kind](clients, n).catch(() => held.push(`${kind} ${n}`));
        expect(discord.requests.length - before).toBe(2 * KINDS.length - held.length);
        return held;
      }
      return { clock, clients, withdraw, whoIsHeld };
    },
  };
}

test.each<[string, keyof typeof HELD, number, Fault]>([
  ['a route’s limit', 'its route', 65, limit('user', 65_000)],
  ['a route’s limit without headers', 'its route', 65, limit('user', 65_000, {})],
  [
    'a limit that is longer in the body',
    'its route',
    600,
    limit('user', 600_000, { 'retry-after': '1' }),
  ],
  ['a shared limit', 'its route', 1337, limit('shared', 1_337_000)],
  ['a shared limit without headers', 'its route', 1337, limit('shared', 1_337_000, {})],
  ['a global limit', GLOBAL, 65, limit('global', 65_000)],
  ['a global limit without headers', GLOBAL, 65, limit('global', 65_000, {})],
  ['a firewall’s 429', 'its kind of call', 3600, page(429, 3_600_000)],
  ['a firewall’s 429 without headers', 'its kind of call', 1, { status: 429, cloudflare: 'json' }],
  ['a firewall’s 403', 'its kind of call', 3600, page(403, 3_600_000)],
  ['one firewall’s 403 without headers', 'nobody', 0, page(403)],
  ['one 403 with code 0', 'nobody', 0, { status: 403, code: 0 }],
  ['one 403 with code 40333', 'nobody', 0, { status: 403, code: 40_333 }],
])('%s holds up %s for %i s, on every kind of route', async (_, who, seconds, fault) => {
  const { discord, connect } = await newBench();
  for (const kind of KINDS) {
    const { clock, clients, withdraw, whoIsHeld } = connect(fault);
    const before = discord.requests.length;
    await expect(CALLS[kind](clients, 1)).rejects.toBeInstanceOf(Error);
    expect(discord.requests.length - before).toBe(1);

    // In a limit's last five seconds, a call with the bot's token waits instead of failing.
    const earlyMs = seconds > 5 ? 5500 : 1;
    clock.advance(seconds * 1000 - earlyMs);
    expect([kind, await whoIsHeld()]).toEqual([kind, HELD[who](kind)]);
    expect(clients.isBlocked()).toBe(who === 'its kind of call');
    clock.advance(earlyMs);
    for (const n of [1, 2]) await CALLS[kind](clients, n);
    expect(clients.isBlocked()).toBe(false);
    withdraw();
  }
});

test.each([
  ['three routes in a row are a block', [1, 2, 3], both('frame')],
  ['one route, however often, are none', [1, 1, 1, 1], []],
])('bare 403s on %s', async (_, numbers, held) => {
  const { clients, whoIsHeld } = (await newBench()).connect(page(403), numbers.length);
  for (const n of numbers) await CALLS.frame(clients, n).catch(() => {});
  expect(await whoIsHeld()).toEqual(held);
});

test('a frame fails at once even near the end of a limit, and a post waits for the end', async () => {
  for (const [kind, outcome, calls] of [
    ['frame', 'rejected', 1],
    ['post', 'fulfilled', 2],
  ] as const) {
    const { discord, connect } = await newBench();
    const { clients, clock } = connect(limit('user', 60_000));
    await CALLS[kind](clients, 1).catch(() => {});
    clock.advance(59_990);
    const calling = Promise.allSettled([CALLS[kind](clients, 1)]);
    setImmediate(() => clock.advance(10));
    expect([(await calling)[0].status, discord.requests.length]).toEqual([outcome, calls]);
  }
});

test('a block of no stated length is tried by one call at a time, ever less often', async () => {
  const { discord, connect } = await newBench();
  const { clients, clock } = connect(page(429), Infinity);
  await CALLS.frame(clients, 1).catch(() => {});
  const triedAt = [];
  for (let second = 1; second <= 200; second++) {
    clock.advance(1000);
    await Promise.allSettled([CALLS.frame(clients, 1), CALLS.frame(clients, 2)]);
    triedAt.push(...discord.requests.slice(triedAt.length + 1).map(() => second));
  }
  expect(triedAt).toEqual([1, 3, 7, 15, 31, 63, 123, 183]);
});
