import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { until } from '../support/world.ts';

test('an event with no data is ignored', async () => {
  const { discord, player, channel, logs } = await openArcade();
  logs.length = 0;
  discord.gateway.deliver(undefined, null);
  expect((await player.command(channel, 'guess')).kind).toBe('message');
  expect(logs).toEqual([]);
});

test('a gateway that is blocked is left alone until the block is over', async () => {
  const { discord, player, channel, logs, clock, bot } = await openArcade();
  const { gateway } = discord;
  const before = gateway.handshakes;
  discord.inject({ fault: { status: 429, cloudflare: 'html', retryAfterMs: 60_000 } });
  const handshakesAtEachCall: number[] = [];
  discord.on('request', () => handshakesAtEachCall.push(gateway.handshakes - before));
  gateway.refusal = 429;
  gateway.closeWith(4000);
  await until(() => logs.join().includes('is blocking'));
  expect(logs.join()).toContain('gateway closed with 4000 (UnknownError)');

  gateway.refusal = undefined;
  clock.advance(60_000);
  await until(() => bot().isConnected());
  expect([...handshakesAtEachCall, gateway.handshakes - before]).toEqual([1, 1, 2]);
  expect(logs.slice(-2).join()).toMatch(/block on GET \/gateway is over.*has resumed/s);
  expect((await player.command(channel, 'guess')).kind).toBe('message');
});
