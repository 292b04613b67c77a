import { setTimeout as delay } from 'node:timers/promises';
import { startTlsFront } from '../../test/support/network.ts';
import { printTable, times, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { emptyStore } from '../stores.ts';

const PAUSE_MS = 30_000;
const HAND_OFFS = 100;
const LATENCY_MS = 100;
const CALLS_PER_SECOND = 50;
/** Each hand-off is two calls. The last second's worth can go as that second begins. */
const FASTEST_MS = ((2 * HAND_OFFS) / CALLS_PER_SECOND - 1) * 1000 + LATENCY_MS;

async function handshakesAfterPause(): Promise<number> {
  const rig = await Rig.create();
  const front = await startTlsFront(rig.discord);
  await rig.start('jeepsheep', await emptyStore('SQLite'), front.env);
  const player = rig.discord.addPlayer();
  const { message } = await player.command(rig.discord.addServer().channel, 'guess');
  const { form } = await player.press(message, 'Guess');
  const before = front.handshakes;
  await delay(PAUSE_MS);
  const { kind } = await player.submit(form, ['50']);
  if (kind !== 'update') throw new Error('The move was not answered.');
  await rig.close();
  front.close();
  return front.handshakes - before;
}

/** Resolves to the time from the commands to the answer to the last DM's call. */
async function handOffMs(): Promise<number> {
  const rig = await Rig.create({ rateLimits: true, latencyMs: LATENCY_MS });
  const { discord } = await rig.start('jeepsheep', await emptyStore('SQLite'));
  const { channel } = discord.addServer();
  const players = Array.from({ length: HAND_OFFS }, () => discord.addPlayer());
  // The calls of the start would otherwise share the first second.
  await delay(1500);
  const startedAt = performance.now();
  for (const player of players) void player.command(channel, 'password');
  while (players.some((player) => player.sees(player.dm).length === 0)) {
    if (performance.now() - startedAt > 10 * FASTEST_MS) throw new Error('A DM never came.');
    await delay(5);
  }
  const elapsedMs = performance.now() - startedAt + LATENCY_MS;
  await rig.close();
  return elapsedMs;
}

export async function network(): Promise<void> {
  const handshakes = await handshakesAfterPause();
  printTable(
    `A move after a pause of ${PAUSE_MS / 1000} s, over TLS`,
    ['New handshakes', 'None'],
    [[handshakes, verdict(handshakes === 0)]],
  );
  const elapsedMs = await handOffMs();
  const ratio = elapsedMs / FASTEST_MS;
  printTable(
    `${HAND_OFFS} DM hand-offs at once, with ${LATENCY_MS} ms of API latency`,
    ['Discord’s limit allows, ms', 'Jeep Sheep, ms', 'Ratio', 'At most 1.25x'],
    [[FASTEST_MS, Math.round(elapsedMs), times(ratio), verdict(ratio <= 1.25)]],
  );
}
