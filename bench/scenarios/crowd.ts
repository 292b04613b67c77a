import { labels } from '../../test/support/playing.ts';
import { isFinished } from '../../test/support/scripts.ts';
import { choicesOn, open } from '../cup.ts';
import { atRate } from '../pace.ts';
import { checked, guessers } from '../players.ts';
import { printTable, slowest, times, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { BACKENDS, emptyStore, type Backend } from '../stores.ts';

const [SMALL, LARGE] = [1000, 10_000];
const PRESSES_A_SECOND = 500;
const COSTED_PRESSES = 4000;
const BYSTANDERS = 20;
const ANSWER_WITHIN_MS = 1000;
const MOST_GROWTH = 1.3;

/** A bot of its own, with a cup whose players press in turn. */
async function openCup(backend: Backend, size: number) {
  const rig = await (await Rig.create()).start('jeepsheep', await emptyStore(backend));
  const bystander = await guessers(rig, BYSTANDERS);
  const players = Array.from({ length: size }, () => rig.discord.addPlayer());
  const card = await open('cup', players[0]!, rig.discord.addServer().channel);
  const others: number[][] = [];
  let presses = 0;

  /** Each time round, a player takes the next of the buttons. Another server plays meanwhile. */
  async function press(limit: number | (() => boolean), buttons = choicesOn(card)) {
    let isOn = true;
    const [waits, beside] = await Promise.all([
      atRate(PRESSES_A_SECOND, limit, async () => {
        const [n, lap] = [presses % size, Math.floor(presses++ / size)];
        checked(await players[n]!.press(card, buttons[(n + lap) % buttons.length]!));
      }).finally(() => (isOn = false)),
      atRate(
        BYSTANDERS,
        () => isOn,
        (n) => bystander(n % BYSTANDERS),
      ),
    ]);
    others.push(beside);
    return waits;
  }

  // However small the cup, the bot is warm before its cost is taken.
  const picks = await press(Math.max(size, COSTED_PRESSES));
  const cpuMs = await rig.cpuMsOf(async () => picks.push(...(await press(COSTED_PRESSES))));
  return { rig, card, starter: players[0]!, press, picks, others, cost: cpuMs / COSTED_PRESSES };
}

async function playCups(backend: Backend): Promise<(string | number)[]> {
  const small = await openCup(backend, SMALL);
  await small.rig.close();

  const { rig, card, starter, press, picks, others, cost } = await openCup(backend, LARGE);
  const shows = (label: string): boolean => labels(card).includes(label);
  const askWhile = (isOn: () => boolean): Promise<number[]> =>
    press(
      isOn,
      card.buttons.filter(({ label }) => label === 'My result'),
    );
  checked(await starter.press(card, 'Start now'));
  const racing = await askWhile(() => !shows('Boost') && !isFinished(card));
  const votes = await press(() => shows('Boost'));
  // Nobody picks in the second race, so the cup ends, and all of its players are paid.
  const ending = await askWhile(() => !isFinished(card));
  const afterwards = await press(PRESSES_A_SECOND, card.buttons.slice(-1));
  await rig.close();
  if (votes.length === 0 || !card.text.includes(LARGE.toLocaleString('en')))
    throw new Error(`The cup did not go as planned: ${card.text}`);

  const waits = [picks, votes, [racing, ending, afterwards].flat(), others.flat()].map(slowest);
  const growth = cost / small.cost;
  const isMet = Math.max(...waits) <= ANSWER_WITHIN_MS && growth <= MOST_GROWTH;
  return [backend, ...waits, cost.toFixed(2), times(growth), verdict(isMet)];
}

export async function crowd(): Promise<void> {
  const rows = [];
  for (const backend of BACKENDS) rows.push(await playCups(backend));
  printTable(
    `A cup of ${LARGE} at ${PRESSES_A_SECOND} presses a second: the slowest answers, in ms`,
    [
      'Store',
      'Pick',
      'Vote',
      'My result',
      'Another server',
      'CPU a pick, ms',
      `Against a cup of ${SMALL}`,
      `${ANSWER_WITHIN_MS} ms and ${MOST_GROWTH}x`,
    ],
    rows,
  );
}
