import { setTimeout as delay } from 'node:timers/promises';
import type { Player } from '../../src/sandbox/stand-in/index.ts';
import { startTlsFront } from '../../test/support/network.ts';
import { printTable, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { emptyStore } from '../stores.ts';

const PAUSE_MS = 30_000;
const HAND_OFFS = 100;
const LATENCY_MS = 100;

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

/** Resolves to the time until every player has their game, and to how many have it by DM. */
async function handOff(): Promise<[elapsedMs: number, dms: number]> {
  const rig = await Rig.create({ rateLimits: true, latencyMs: LATENCY_MS });
  const { discord } = await rig.start('jeepsheep', await emptyStore('SQLite'));
  const { channel } = discord.addServer();
  const players = Array.from({ length: HAND_OFFS }, () => discord.addPlayer());
  // The calls of the start would otherwise share the first second.
  await delay(1500);
  const startedAt = performance.now();
  const hasDm = (player: Player): boolean => player.sees(player.dm).length > 0;
  const hasGame = (player: Player): boolean =>
    hasDm(player) ||
    player.sees(channel).some(({ privateTo, buttons }) => privateTo && buttons.length > 0);
  for (const player of players) void player.command(channel, 'password');
  while (!players.every(hasGame)) {
    if (performance.now() - startedAt > PAUSE_MS) throw new Error('A game never came.');
    await delay(20);
  }
  const elapsedMs = performance.now() - startedAt;
  await rig.close();
  return [Math.round(elapsedMs), players.filter(hasDm).length];
}

export async function network(): Promise<void> {
  const handshakes = await handshakesAfterPause();
  printTable(
    `A move after a pause of ${PAUSE_MS / 1000} s, over TLS`,
    ['New handshakes', 'None'],
    [[handshakes, verdict(handshakes === 0)]],
  );
  const [elapsedMs, dms] = await handOff();
  printTable(
    `${HAND_OFFS} DM hand-offs at once, with ${LATENCY_MS} ms of API latency`,
    ['By DM', 'By private reply', 'Longest wait, ms', 'At most 5 s'],
    [[dms, HAND_OFFS - dms, elapsedMs, verdict(elapsedMs <= 5000)]],
  );
}
