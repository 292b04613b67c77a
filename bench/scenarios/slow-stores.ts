import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Reaction } from '../../src/sandbox/stand-in/index.ts';
import { faultyDisk } from '../../test/faults/faulty-disk.ts';
import { slowLink } from '../../test/faults/slow-link.ts';
import { enter, labels, nextEntry, shown } from '../../test/support/playing.ts';
import { pointsShown } from '../../test/support/scores.ts';
import { isFinished } from '../../test/support/scripts.ts';
import { until } from '../../test/support/world.ts';
import { checked, guessers, messageOf } from '../players.ts';
import { percentile, printTable, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { BACKENDS, emptyStore, folder, type Backend } from '../stores.ts';

const SYNC_MS = 20;
const ROUND_TRIP_MS = 10;

type Result = [measure: string, measured: string, target: string, verdict: string];

/** Starts `count` actions at a steady rate, whether or not the earlier ones have ended. */
async function atRate(count: number, perSecond: number, act: (n: number) => Promise<unknown>) {
  const startedAt = performance.now();
  const waits: Promise<number>[] = [];
  for (let n = 0; n < count; n++) {
    const early = startedAt + (n * 1000) / perSecond - performance.now();
    if (early > 0) await delay(early);
    const at = performance.now();
    waits.push(act(n).then(() => performance.now() - at));
  }
  return Promise.all(waits);
}

async function steadyPresses(rig: Rig, backend: Backend): Promise<Result> {
  const move = await guessers(rig, 1000);
  const lastMoves: Promise<void>[] = [];
  const step = (n: number) => (lastMoves[n] = Promise.resolve(lastMoves[n]).then(() => move(n)));
  // Half of the players go one step ahead, so that forms and moves are mixed at every moment.
  await drive(500, (n) => step(2 * n));
  await atRate(2000, 500, (n) => step(n % 1000));
  const p99 = percentile(await atRate(10_000, 500, (n) => step(n % 1000)), 0.99);
  const [unit, ms, most] =
    backend === 'SQLite' ? ['syncs', SYNC_MS, 4] : ['round trips', ROUND_TRIP_MS, 5];
  return [
    'Press to answer at 500 a second, p99',
    `${p99.toFixed(0)} ms, ${(p99 / ms).toFixed(1)} ${unit}`,
    `${most} ${unit}`,
    verdict(p99 <= most * ms),
  ];
}

async function winners({ discord }: Rig): Promise<Result> {
  const { channel } = discord.addServer();
  const wins: (() => Promise<void>)[] = [];
  // About a third of the games get down to one number without being won on the way.
  await drive(1200, async () => {
    const player = discord.addPlayer();
    const board = messageOf(await player.command(channel, 'guess'));
    while (labels(board).includes('Guess') && !shown(board).includes('only be'))
      checked(await enter(player, board, 'Guess', nextEntry(board)!.value));
    if (!labels(board).includes('Guess')) return;
    const { form } = await player.press(board, 'Guess');
    wins.push(async () => {
      await player.submit(form, [String(nextEntry(board)!.value)]);
      await until(() => pointsShown(board) > 0);
    });
  });
  const longest = Math.max(...(await atRate(300, 300, (n) => wins[n]!())));
  return [
    '300 players of a server win in 1 s: longest wait',
    `${longest.toFixed(0)} ms`,
    '1 s',
    verdict(longest < 1000),
  ];
}

async function derby({ discord }: Rig): Promise<Result> {
  const { channel } = discord.addServer();
  const board = messageOf(await discord.addPlayer().command(channel, 'derby'));
  const frames: number[] = [];
  discord.on('message', (message) => message === board && frames.push(performance.now()));
  let deferred = 0;
  await atRate(2000, 200, async (n) => {
    const { kind } = checked(await discord.addPlayer().press(board, board.buttons[n % 3]!));
    if (kind === 'deferred') deferred++;
  });
  await until(() => isFinished(board), 120_000);
  const resultMs = frames.at(-1)! - frames.at(-2)!;
  return [
    '2,000 derby picks in 10 s',
    `${deferred} deferred; result ${resultMs.toFixed(0)} ms after the last frame`,
    'None; 1.5 s',
    verdict(deferred === 0 && resultMs <= 1500),
  ];
}

async function stall({ discord }: Rig, disk: ReturnType<typeof faultyDisk>): Promise<Result> {
  const { channel } = discord.addServer();
  const reactions: Reaction[] = [];
  await atRate(350, 50, async (n) => {
    if (n === 50) disk.begin('sync-ms-once', 5000);
    reactions.push(await discord.addPlayer().command(channel, n % 2 ? 'guess' : 'help'));
  });
  await until(() => reactions.every(({ message }) => !message?.loading));
  const count = (wanted: string): number => reactions.filter(({ kind }) => kind === wanted).length;
  return [
    'One 5 s sync, at 50 commands a second',
    `${count('failed')} of 350 deadlines missed; ${count('deferred')} deferred`,
    'None missed',
    verdict(count('failed') === 0),
  ];
}

/** Needs Linux and a C compiler, for the slow disk. */
export async function slowStores(): Promise<void> {
  for (const backend of BACKENDS) {
    const url = await emptyStore(backend);
    const link = backend === 'PostgreSQL' ? await slowLink(url, ROUND_TRIP_MS) : undefined;
    const disk = link ? undefined : faultyDisk(mkdtempSync(join(folder, 'disk-')));
    disk?.begin('sync-ms', SYNC_MS);
    const rig = await (await Rig.create()).start('jeepsheep', link?.url ?? url, disk?.env);
    const results = [await steadyPresses(rig, backend), await winners(rig), await derby(rig)];
    if (disk) results.push(await stall(rig, disk));
    await rig.close();
    link?.close();
    printTable(
      link ? `PostgreSQL ${ROUND_TRIP_MS} ms away` : `SQLite with ${SYNC_MS} ms syncs`,
      ['Measure', 'Measured', 'Target', 'Verdict'],
      results,
    );
  }
}
