import { pressers } from '../players.ts';
import { median, printTable, times, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { BACKENDS, SERVER_ID, emptyStore, filledStore, playerId } from '../stores.ts';
import { TOUR, playedOut, type Visitor } from '../tour.ts';

const VISITORS = 1000;
const WARM_UP_VISITORS = 1000;
const DERBY_SIZE = 100;

function arrive({ discord }: Rig, first: number, count: number): Visitor[] {
  const server = discord.addServer({ id: SERVER_ID });
  const visitors: Visitor[] = [];
  for (let n = 0; n < count; n++) {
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

/** Resolves to each stop's CPU milliseconds per REST call. */
async function tour(rig: Rig, visitors: Visitor[]): Promise<number[]> {
  const costs = [];
  for (const stop of TOUR) {
    const { cpuMs, restCalls } = await rig.costOf(async () => {
      await drive(Math.min(stop.most ?? Infinity, visitors.length), (n) => stop.act(visitors[n]!));
      if (stop.playsOut) await playedOut(visitors);
    });
    costs.push(cpuMs / restCalls);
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

  const columns = [];
  const stores = BACKENDS.flatMap((backend) => [
    { name: `${backend}, new player`, make: () => emptyStore(backend) },
    { name: `${backend}, veteran`, make: () => filledStore(10_000, 'veteran', backend) },
  ]);
  for (const { make } of stores) {
    const url = await make();
    const rig = await (await Rig.create()).start('jeepsheep', url);
    await tour(rig, arrive(rig, VISITORS, WARM_UP_VISITORS));
    await measureFloor();
    columns.push(await tour(rig, arrive(rig, 0, VISITORS)));
    await measureFloor();
    await rig.close();
  }
  await floor.close();

  const ratios = TOUR.map((_, stop) => columns.map((costs) => costs[stop]! / median(floorMs)));
  printTable(
    'CPU per REST call, against the floor',
    ['Command or button', ...stores.map(({ name }) => name), 'At most 3x'],
    TOUR.map(({ name }, stop) => [
      name,
      ...ratios[stop]!.map(times),
      verdict(Math.max(...ratios[stop]!) <= 3),
    ]),
  );
}
