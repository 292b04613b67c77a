import { setTimeout as delay } from 'node:timers/promises';
import { pressers } from '../players.ts';
import { median, printTable, times, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { BACKENDS, SERVER_ID, emptyStore, filledStore, playerId } from '../stores.ts';
import { TOUR, playedOut, type Visitor } from '../tour.ts';

const VISITORS = 600;
const STAGGER_MS = 2000;
const DERBY_SIZE = 100;

function arrive({ discord }: Rig, first: number): Visitor[] {
  const server = discord.addServer({ id: SERVER_ID });
  const visitors: Visitor[] = [];
  for (let n = 0; n < VISITORS; n++) {
    const host = visitors[n - (n % DERBY_SIZE)];
    const player = discord.addPlayer({ id: playerId(first + n) });
    server.setModerator(player, true);
    visitors.push({
      player,
      rival: discord.addPlayer(),
      channel: host?.channel ?? server.addChannel(),
      host,
    });
  }
  return visitors;
}

/** Resolves to each stop's CPU milliseconds per REST call, on each rig. */
async function tour(rigs: Rig[], first: number): Promise<number[][]> {
  const crowds = rigs.map((rig) => arrive(rig, first));
  const costs = [];
  for (const stop of TOUR) {
    const visit = async (rig: Rig, index: number): Promise<number> => {
      const visitors = crowds[index]!;
      const { cpuMs, restCalls } = await rig.costOf(async () => {
        await drive(stop.most ?? VISITORS, (n) => stop.act(visitors[n]!));
        if (stop.playsOut) await playedOut(visitors);
      });
      return cpuMs / restCalls;
    };
    // The bots take turns, except at stops that are mostly waiting.
    const visits = [];
    for (const [index, rig] of rigs.entries()) {
      visits.push(visit(rig, index));
      await (stop.playsOut ? Promise.race([visits.at(-1), delay(STAGGER_MS)]) : visits.at(-1));
    }
    costs.push(await Promise.all(visits));
  }
  return costs;
}

export async function commands(): Promise<void> {
  const floor = await (await Rig.create()).start('floor');
  const press = await pressers(floor, 1000);
  const floorMs: number[] = [];
  async function measureFloor(): Promise<void> {
    for (let round = 0; round < 3; round++) {
      floorMs.push((await floor.costOf(() => drive(6000, (n) => press(n % 1000)))).cpuMs / 6000);
    }
  }

  const rigs = [];
  for (const backend of BACKENDS) {
    for (const url of [await emptyStore(backend), await filledStore(10_000, 'veteran', backend)])
      rigs.push(await (await Rig.create()).start('jeepsheep', url));
  }
  await tour(rigs, VISITORS);
  await measureFloor();
  const costs = await tour(rigs, 0);
  await measureFloor();
  for (const rig of [floor, ...rigs]) await rig.close();

  const ratios = costs.map((stop) => stop.map((ms) => ms / median(floorMs)));
  printTable(
    'CPU per REST call, against the floor',
    [
      'Command or button',
      ...BACKENDS.flatMap((name) => [`${name}, new`, `${name}, veteran`]),
      'At most 3x',
    ],
    TOUR.map(({ name }, stop) => [
      name,
      ...ratios[stop]!.map(times),
      verdict(Math.max(...ratios[stop]!) <= 3),
    ]),
  );
}
