import { setTimeout as delay } from 'node:timers/promises';
import { labels } from '../../test/support/playing.ts';
import { checked, guessers, messageOf } from '../players.ts';
import { percentile, printTable, times, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { BACKENDS, emptyStore, type Backend } from '../stores.ts';

const CROWDS = [1000, 10_000];
const PRESSES_A_SECOND = 500;
const BYSTANDERS = 100;
const BYSTANDER_EVERY_MS = 100;
/** The pit stop lasts 12 s, so at that rate it has time for this many votes, with some to spare. */
const VOTES_AT_A_STOP = 5000;
const ANSWER_WITHIN_MS = 1000;
const MOST_COST_RATIO = 1.3;

interface Figures {
  presses: number;
  cpuMs: number;
  picks: number[];
  votes: number[];
  others: number[];
}

/** Plays a cup until the votes at its first pit stop are in. */
async function playCup(backend: Backend, size: number): Promise<Figures> {
  const rig = await (await Rig.create()).start('jeepsheep', await emptyStore(backend));
  const { discord } = rig;
  const bystander = await guessers(rig, BYSTANDERS);
  const { channel } = discord.addServer();
  const players = Array.from({ length: size }, () => discord.addPlayer());
  const figures: Figures = { presses: 0, cpuMs: 0, picks: [], votes: [], others: [] };

  async function timed(list: number[], act: () => Promise<unknown>): Promise<void> {
    const startedAt = performance.now();
    await act();
    list.push(performance.now() - startedAt);
  }

  const cup = messageOf(await players[0]!.command(channel, 'cup', { races: 3 }));
  const showing = async (label: string): Promise<void> => {
    while (!labels(cup).includes(label)) {
      if (labels(cup).includes('Play again')) throw new Error('The cup ended early.');
      await delay(20);
    }
  };

  /** Everybody presses one of the first three buttons, while another server plays `/guess`. */
  async function wave(pressers: typeof players, list: number[]): Promise<void> {
    const buttons = cup.buttons.slice(0, 3);
    const lastsMs = (1000 * pressers.length) / PRESSES_A_SECOND;
    const { cpuMs } = await rig.costOf(() =>
      Promise.all([
        ...pressers.map(async (player, n) => {
          await delay((1000 * n) / PRESSES_A_SECOND);
          await timed(list, async () => checked(await player.press(cup, buttons[n % 3]!)));
        }),
        ...Array.from({ length: lastsMs / BYSTANDER_EVERY_MS }, async (_, n) => {
          await delay(n * BYSTANDER_EVERY_MS);
          await timed(figures.others, () => bystander(n % BYSTANDERS));
        }),
      ]),
    );
    figures.presses += pressers.length;
    figures.cpuMs += cpuMs;
  }

  await wave(players, figures.picks);
  await delay(1500);
  const shown = [...cup.text.matchAll(/^-# (.+) \+(\d+)$/gm)];
  const picked = shown.reduce(
    (sum, [, names, more]) => sum + names!.split(', ').length + +more!,
    0,
  );
  if (picked !== size) throw new Error(`The card shows ${picked} of ${size} picks.`);
  await players[0]!.press(cup, 'Start now');
  await showing('Boost');
  await wave(players.slice(0, VOTES_AT_A_STOP), figures.votes);
  await rig.close();
  return figures;
}

export async function crowd(): Promise<void> {
  const rows = [];
  for (const backend of BACKENDS) {
    let smallCost: number | undefined;
    for (const size of CROWDS) {
      const { presses, cpuMs, picks, votes, others } = await playCup(backend, size);
      const cost = cpuMs / presses;
      smallCost ??= cost;
      const slowest = [picks, votes, others].map((list) => Math.round(percentile(list, 1)));
      const isMet = Math.max(...slowest) <= ANSWER_WITHIN_MS && cost / smallCost <= MOST_COST_RATIO;
      rows.push([
        backend,
        size,
        ...slowest,
        cost.toFixed(2),
        times(cost / smallCost),
        verdict(isMet),
      ]);
    }
  }
  printTable(
    `A cup, at ${PRESSES_A_SECOND} presses a second`,
    [
      'Store',
      'Players',
      'Slowest pick, ms',
      'Slowest vote, ms',
      'Slowest in another server, ms',
      'CPU a press, ms',
      'Against the small cup',
      'Verdict',
    ],
    rows,
  );
}
