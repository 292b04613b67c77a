import { LANGUAGES } from '../../src/words/languages.ts';
import { open, playAlong } from '../cup.ts';
import { atRate } from '../pace.ts';
import { checked, guessers } from '../players.ts';
import { percentile, printTable, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { BACKENDS, emptyStore, type Backend } from '../stores.ts';

const CUPS = 100;
const CUP_SIZE = 10;
const OPEN_GAMES = 1000;
const MOVES_A_SECOND = 100;
const MINUTES = 10;
const MOST_MEGABYTES = 256;
/** The limits that V8 chooses for itself on a host with that much memory. */
const SMALL_HOST = ['--max-old-space-size=256', '--max-semi-space-size=1'];

async function hostOn(backend: Backend): Promise<(string | number)[]> {
  const rig = await Rig.create();
  const { discord } = await rig.start('jeepsheep', await emptyStore(backend), {
    flags: SMALL_HOST,
  });
  for (const { locales } of Object.values(LANGUAGES)) {
    const player = discord.addPlayer({ locale: locales[0] });
    checked(await player.command(player.dm, 'help'));
  }
  const step = await guessers(rig, OPEN_GAMES);
  const endsAt = performance.now() + MINUTES * 60_000;
  const isOn = (): boolean => performance.now() < endsAt;

  async function holdCups(): Promise<void> {
    const { channel } = discord.addServer();
    const players = Array.from({ length: CUP_SIZE }, () => discord.addPlayer());
    while (isOn()) {
      const card = await open('cup', players[0]!, channel);
      await playAlong(card, players, isOn);
      checked(await players[0]!.press(card, 'Race chart'));
    }
  }
  const [waits] = await Promise.all([
    atRate(MOVES_A_SECOND, isOn, (n) => step(n % OPEN_GAMES)),
    atRate(5, CUPS, holdCups),
  ]);
  const { peakMegabytes } = await rig.usage();
  await rig.close();
  const figures = [peakMegabytes, percentile(waits, 0.99)].map(Math.round);
  return [backend, ...figures, verdict(peakMegabytes <= MOST_MEGABYTES)];
}

export async function memory(): Promise<void> {
  printTable(
    `${CUPS} cups and ${OPEN_GAMES} open games for ${MINUTES} minutes, with a small host's heap`,
    ['Store', 'Peak resident MB', 'Press to answer p99, ms', `At most ${MOST_MEGABYTES} MB`],
    await Promise.all(BACKENDS.map(hostOn)),
  );
}
