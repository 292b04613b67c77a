import { flooders, guessers, pressers, type Crowd, type Step } from '../players.ts';
import { median, printTable, times, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { BACKENDS, filledStore } from '../stores.ts';

const ROUNDS = 9;
const STEPS = 6000;

interface Contestant {
  name: string;
  rig: Rig;
  open: number;
  step: Step;
  steps: number;
  cpuMs: number[];
  restCalls: number;
}

async function enter(
  name: string,
  rig: Rig,
  crowd: Crowd,
  open: number,
  steps = STEPS,
): Promise<Contestant> {
  return { name, rig, open, step: await crowd(rig, open), steps, cpuMs: [], restCalls: 0 };
}

async function ours(
  open: number,
  stored: number,
  backend: (typeof BACKENDS)[number],
): Promise<Contestant> {
  const rig = await (
    await Rig.create()
  ).start('jeepsheep', await filledStore(stored, 'regular', backend));
  const contestant = await enter(
    `${backend}, ${open} games open, ${stored} players`,
    rig,
    guessers,
    open,
  );
  // Spread the games over their stages, so that every round has the same mix of interactions.
  await drive(open, async (n) => {
    for (let step = 0; step < n % 13; step++) await contestant.step(n);
  });
  return contestant;
}

/** The bots take turns, round by round, so that a drift in the machine's speed hits them alike. */
async function compete(contestants: Contestant[], inFlight: number, scale: number): Promise<void> {
  for (const each of contestants) each.cpuMs = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const each of contestants) {
      const steps = each.steps * scale;
      const cost = await each.rig.costOf(() =>
        drive(steps, (n) => each.step((round * steps + n) % each.open), inFlight),
      );
      if (round > 0) each.cpuMs.push(cost.cpuMs / steps);
      each.restCalls = cost.restCalls / steps;
    }
  }
}

const ratio = (a: Contestant, b: Contestant): number =>
  median(a.cpuMs.map((ms, round) => ms / b.cpuMs[round]!));

/** Half of the mix only opens a form, so this times the moves alone. */
async function savedMoveRatio(floor: Contestant, { rig, step, open }: Contestant): Promise<number> {
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    await drive(open, (n) => step.prepare!(n));
    const moves = await rig.costOf(() => drive(open, step));
    const presses = await floor.rig.costOf(() => drive(open, floor.step));
    ratios.push(moves.cpuMs / presses.cpuMs);
  }
  return median(ratios);
}

export async function guess(): Promise<void> {
  const floor = await enter('The floor', await (await Rig.create()).start('floor'), pressers, 1000);
  const gamecord = await enter(
    'gamecord, 1000 games open',
    await Rig.create(),
    flooders,
    1000,
    1000,
  );
  const pairs = [];
  for (const backend of BACKENDS)
    pairs.push({
      backend,
      small: await ours(1000, 1000, backend),
      large: await ours(10_000, 100_000, backend),
    });
  const sizes = pairs.flatMap(({ small, large }) => [small, large]);
  const all = [floor, gamecord, ...sizes];
  const print = (title: string, shown: Contestant[]): void =>
    printTable(
      title,
      ['Bot', 'CPU ms per interaction', 'Against the floor', 'REST calls'],
      shown.map((each) => [
        each.name,
        median(each.cpuMs).toFixed(3),
        times(ratio(each, floor)),
        each.restCalls.toFixed(2),
      ]),
    );

  await compete(all, 32, 1);
  print('/guess, 32 interactions in flight', all);
  for (const { backend, small, large } of pairs) {
    const most = backend === 'SQLite' ? 1 : 1.5;
    const [cost, lead, growth] = [ratio(small, floor), ratio(gamecord, small), ratio(large, small)];
    printTable(
      `/guess on ${backend}`,
      ['Measure', 'Measured', 'Target', 'Verdict'],
      [
        ['Against the floor', times(cost), times(most), verdict(cost <= most)],
        ['Less than gamecord', times(lead), times(12 / most), verdict(lead >= 12 / most)],
        ['The large store against the small', times(growth), times(1.1), verdict(growth <= 1.1)],
        ['A saved move, against the floor', times(await savedMoveRatio(floor, small)), '', ''],
      ],
    );
  }
  await compete([floor, ...sizes], 1, 1 / 3);
  print('/guess, one interaction at a time', [floor, ...sizes]);
  for (const { rig } of all) await rig.close();
}
