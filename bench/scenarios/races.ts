import { setTimeout as delay } from 'node:timers/promises';
import { drawings } from '../../commands/race/drawings.ts';
import type { Message } from '../../src/sandbox/stand-in/index.ts';
import { isFinished } from '../../test/support/scripts.ts';
import { until } from '../../test/support/world.ts';
import { checked, guessers, messageOf } from '../players.ts';
import { percentile, printTable, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { BACKENDS, emptyStore, type Backend } from '../stores.ts';

const RACES = 6000;
const LATENCY_MS = 50;
const PICKS_SPREAD_OVER_MS = 6000;
const BYSTANDERS = 100;
const BYSTANDER_EVERY_MS = 20;
const GIVE_UP_AFTER_MS = 120_000;

async function race(backend: Backend): Promise<(string | number)[]> {
  const url = await emptyStore(backend);
  const rig = await (await Rig.create({ latencyMs: LATENCY_MS })).start('jeepsheep', url);
  const { discord } = rig;
  // Only an application's very first start draws the emojis.
  await until(() =>
    Object.keys(drawings).every((drawing) => discord.emojis.some(({ name }) => name === drawing)),
  );
  await rig.stopBot();
  await rig.start('jeepsheep', url);
  const bystander = await guessers(rig, BYSTANDERS);
  const { channel } = discord.addServer();
  const players = Array.from({ length: RACES }, () => discord.addPlayer());
  const boards: Message[] = [];
  await drive(
    RACES,
    async (n) => (boards[n] = messageOf(await players[n]!.command(channel, 'jeepsheep'))),
    100,
  );

  const racing = new Set(boards);
  const lastFrameAt = new Map<Message, number>();
  const gaps: number[] = [];
  let mostAtOnce = 0;
  discord.on('message', (message) => {
    if (!racing.has(message)) return;
    const [now, last] = [performance.now(), lastFrameAt.get(message)];
    if (last !== undefined) gaps.push(now - last);
    mostAtOnce = Math.max(mostAtOnce, lastFrameAt.set(message, now).size);
    if (isFinished(message) && racing.delete(message)) lastFrameAt.delete(message);
  });

  const answerMs: number[] = [];
  async function timed(act: () => Promise<unknown>): Promise<void> {
    const startedAt = performance.now();
    await act();
    answerMs.push(performance.now() - startedAt);
  }
  const presses = players.map(async (player, n) => {
    await delay((n * PICKS_SPREAD_OVER_MS) / RACES);
    await timed(async () => checked(await player.press(boards[n], boards[n]!.buttons[n % 3]!)));
  });
  for (let n = 0; racing.size > 0 && n * BYSTANDER_EVERY_MS < GIVE_UP_AFTER_MS; n++) {
    presses.push(timed(() => bystander(n % BYSTANDERS)));
    await delay(BYSTANDER_EVERY_MS);
  }
  await Promise.all(presses);
  const { peakMegabytes } = await rig.usage();
  await rig.close();

  const [gap, answer] = [percentile(gaps, 0.99), percentile(answerMs, 0.99)];
  const isMet = racing.size === 0 && mostAtOnce === RACES && gap <= 1500 && peakMegabytes < 350;
  return [
    backend,
    mostAtOnce,
    RACES - racing.size,
    ...[gap, answer, peakMegabytes].map(Math.round),
    verdict(isMet),
  ];
}

export async function races(): Promise<void> {
  const rows = [];
  for (const backend of BACKENDS) rows.push(await race(backend));
  printTable(
    `${RACES} races, with ${LATENCY_MS} ms of API latency`,
    [
      'Store',
      'Most at once',
      'Finished',
      'Frame gap p99, ms',
      'Press to answer p99, ms',
      'Peak MB',
      'Verdict',
    ],
    rows,
  );
}
