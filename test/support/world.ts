import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { startStandIn, type Settings } from '../../src/sandbox/stand-in/index.ts';
import { openApiViolations } from './openapi.ts';

/** Waits, in real time, for something that is already on its way. */
export async function until(condition: () => unknown, patienceMs = 15_000) {
  for (const start = performance.now(); !(await condition());) {
    const waitedMs = performance.now() - start;
    if (waitedMs > patienceMs) throw new Error(`Gave up waiting for ${String(condition)}`);
    await delay(waitedMs < 100 ? 1 : 10);
  }
}

/** A stand-in with a server and two players. The test fails if it refuses any request unexpectedly. */
export async function newWorld(settings: Partial<Settings> = {}) {
  const discord = await startStandIn(settings);
  const server = discord.addServer();
  const expectedRefusals = new Set<number | undefined>();
  onTestFinished(async () => {
    await discord.close();
    // Processes that start together both upload the emojis, and one of them is second.
    const refusals = discord.refusals.filter(
      ({ reason }) => !reason.includes('emoji of this name'),
    );
    expect(refusals.filter(({ code }) => !expectedRefusals.has(code))).toEqual([]);
    expect(openApiViolations(discord.requests)).toEqual([]);
  });
  return {
    discord,
    server,
    channel: server.channel,
    player: discord.addPlayer(),
    other: discord.addPlayer(),
    expectRefusals: (...codes: number[]) => codes.forEach((code) => expectedRefusals.add(code)),
  };
}
