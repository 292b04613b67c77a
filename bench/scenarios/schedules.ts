import { setTimeout as delay } from 'node:timers/promises';
import { editSchedule } from '../../src/records/schedule.ts';
import { DAY_MS, MINUTE_MS, dayOf, startOfDay } from '../../src/rules/calendar.ts';
import { plan } from '../../src/schedule/timetable.ts';
import { boardOf } from '../../test/support/playing.ts';
import { scoreDaily } from '../../test/support/score-daily.ts';
import { percentile, printTable, times, verdict } from '../report.ts';
import { drive } from '../pace.ts';
import { Rig } from '../rig.ts';
import { BACKENDS, filledStore, type Backend } from '../stores.ts';

const SERVERS = 10_000;
const CALLS_PER_SECOND = 50;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

async function serveMorning(backend: Backend): Promise<string[]> {
  const rig = await Rig.create({ rateLimits: true, latencyMs: 100 });
  const { discord } = rig;
  const player = discord.addPlayer();
  const servers = Array.from({ length: SERVERS }, () => discord.addServer());
  const nightly = discord.addServer();
  let nightAt = 0;
  const url = await filledStore(backend, async (store) => {
    const setUp = (server: typeof nightly, settings = {}) =>
      store.transact((transaction) =>
        editSchedule(transaction, server.id, (schedule) => {
          plan(Object.assign(schedule, settings, { channel: server.channel.id }), Date.now());
        }),
      );
    await drive(SERVERS, async (n) => {
      await scoreDaily(store, servers[n]!, discord.addPlayer(), 20, Date.now() - DAY_MS);
      await setUp(servers[n]!);
    });
    nightAt = Math.ceil((Date.now() + 15_000) / MINUTE_MS) * MINUTE_MS;
    const time = (nightAt - startOfDay(dayOf(nightAt))) / MINUTE_MS;
    await setUp(nightly, { night: 'daily', time });
  });

  const calls: number[] = [];
  discord.on(
    'request',
    ({ path, at }) => /^\/(channels|guilds|users)\//.test(path) && calls.push(at),
  );
  await rig.start('jeepsheep', url);
  const dmWaits: number[] = [];
  while (servers.some(({ channel }) => channel.messages.size === 0)) {
    const asker = discord.addPlayer();
    const startedAt = performance.now();
    const board = boardOf(asker, await asker.command(nightly.addChannel(), 'bargain'));
    dmWaits.push(board.channel === asker.dm ? performance.now() - startedAt : Infinity);
    await delay(1000);
  }
  const posts = servers.flatMap(({ channel }) => player.sees(channel));
  const lastAt = Math.max(...posts.map(({ createdAt }) => createdAt));
  const tookMs = lastAt - calls[0]!;
  const ratio = tookMs / ((1000 * calls.filter((at) => at <= lastAt).length) / CALLS_PER_SECOND);
  const [night] = player.sees(nightly.channel);
  // A busy machine can bunch calls up on their way, so these are reported and do not end the run.
  const refusals = discord.refusals.splice(0);
  discord.refusals.push(...refusals.filter(({ status }) => status !== 429));
  await rig.close();
  if (posts.length !== SERVERS) throw new Error(`${posts.length} posts came.`);
  return [
    backend,
    seconds(tookMs),
    `${times(ratio)} (${verdict(ratio <= 1.25)})`,
    String(refusals.length),
    seconds(percentile(dmWaits, 1)),
    night && nightAt < lastAt ? seconds(night.createdAt - nightAt) : 'not due meanwhile',
  ];
}

export async function schedules(): Promise<void> {
  // This is mostly waiting, so the stores run side by side.
  const rows = await Promise.all(BACKENDS.map(serveMorning));
  printTable(
    `${SERVERS} morning posts at once, with 100 ms of latency and a DM each second`,
    [
      'Store',
      'Time',
      'Against Discord’s limit',
      'Over the limit',
      'Slowest DM',
      'Game night late by',
    ],
    rows,
  );
}
