import { setTimeout as delay } from 'node:timers/promises';
import { editSchedule } from '../../src/records/schedule.ts';
import { DAY_MS, MINUTE_MS, dayOf, setCalendar, startOfDay } from '../../src/rules/calendar.ts';
import { plan } from '../../src/schedule/timetable.ts';
import { withDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { tableNames } from '../../src/tables.ts';
import { boardOf } from '../../test/support/playing.ts';
import { scoreDaily } from '../../test/support/score-daily.ts';
import { percentile, printTable, times, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { BACKENDS, emptyStore, type Backend } from '../stores.ts';

const SERVERS = Number(process.env.BENCH_SERVERS ?? 10_000);
const CALLS_PER_SECOND = 50;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** A zone in which it is between ten and eleven, so that every morning post is due at the start. */
function midMorningZone(): string {
  const hoursBehind = ((new Date().getUTCHours() - 10 + 36) % 24) - 12;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

async function serveMorning(backend: Backend): Promise<string[]> {
  const zone = midMorningZone();
  setCalendar({ zone, excusedDays: [] });
  const rig = await Rig.create({ rateLimits: true, latencyMs: 100 });
  const { discord } = rig;
  const player = discord.addPlayer();
  const servers = Array.from({ length: SERVERS }, () => discord.addServer());
  const nightly = discord.addServer();
  const url = await emptyStore(backend);
  let nightAt = 0;
  await withDatabase(url, tableNames, async (database) => {
    const store = new Store(database);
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
  await rig.start('jeepsheep', url, { TIME_ZONE: zone });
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
  await rig.close();
  if (posts.length !== SERVERS) throw new Error(`${posts.length} posts came.`);
  return [
    backend,
    seconds(tookMs),
    `${times(ratio)} (${verdict(ratio <= 1.25)})`,
    seconds(percentile(dmWaits, 1)),
    night && nightAt < lastAt ? seconds(night.createdAt - nightAt) : 'not due meanwhile',
  ];
}

export async function schedules(): Promise<void> {
  const rows: string[][] = [];
  for (const backend of BACKENDS) rows.push(await serveMorning(backend));
  printTable(
    `${SERVERS} morning posts at once, with 100 ms of latency and a DM each second`,
    ['Store', 'Time', 'Against Discord’s limit', 'Slowest DM', 'Game night late by'],
    rows,
  );
}
